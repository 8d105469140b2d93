import type { GameResult, HistoryFilter, Opponents } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { statsQueries } from '../api/queries';
import { GAMES, screensOf } from '../games/registry';
import { isolated, plural } from '../lib/words';
import { startOfDay } from '../ui/address';
import { FilterDay, FilterSelect } from '../ui/filter-fields';

/** By their names in the address, where `game` is the one whose figures are shown. */
export const NO_FILTERS = { of: null, result: null, opponent: null, from: null, to: null };

export const RESULT_WORDS: Record<GameResult, string> = {
  won: 'Won',
  lost: 'Lost',
  void: 'Void',
  unfinished: 'Unfinished',
};

export function filterOf(query: URLSearchParams): HistoryFilter {
  const dayAfter = startOfDay(query.get('to'), 1);
  return {
    game: screensOf(query.get('of'))?.id,
    result: (Object.keys(RESULT_WORDS) as GameResult[]).find((result) => result === query.get('result')),
    opponent: query.get('opponent') ?? undefined,
    from: startOfDay(query.get('from')),
    to: dayAfter && new Date(Date.parse(dayAfter) - 1).toISOString(),
  };
}

type Opponent = Opponents['opponents'][number];

const unnumbered = ({ name }: Opponent): string => name.replace(/ \(\d+\)$/, '').toLowerCase();

/** A number alone does not say which of two namesakes is which. */
function labelOf(opponent: Opponent, all: readonly Opponent[]): string {
  const name = unnumbered(opponent);
  const hasNamesake = all.some((other) => other !== opponent && unnumbered(other) === name);
  return hasNamesake ? `${isolated(opponent.name)} · ${plural(opponent.played, 'game')}` : opponent.name;
}

export function HistoryFilters({ playerId }: { playerId: string }): ReactNode {
  const opponents = useQuery(statsQueries.opponents(playerId)).data?.opponents ?? [];
  return (
    <div className="grid grid-cols-2 gap-3 max-md:*:nth-3:col-span-2 md:grid-cols-5">
      <FilterSelect name="of" label="Game" options={GAMES.map(({ id, title }) => [id, title])} />
      <FilterSelect name="result" label="Result" options={Object.entries(RESULT_WORDS)} />
      <FilterSelect
        name="opponent"
        label="Opponent"
        options={opponents.map((each) => [each.playerId, labelOf(each, opponents)])}
      />
      <FilterDay name="from" label="From" />
      <FilterDay name="to" label="Until" />
    </div>
  );
}
