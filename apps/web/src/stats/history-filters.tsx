import type { GameResult, HistoryFilter, PlayerStats } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { GAMES, screensOf } from '../games/registry';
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

export function HistoryFilters({ player }: { player: PlayerStats }): ReactNode {
  const rivals = Object.values(player.games).flatMap((game) => game.rivals);
  return (
    <div className="grid grid-cols-2 gap-3 max-md:*:nth-3:col-span-2 md:grid-cols-5">
      <FilterSelect name="of" label="Game" options={GAMES.map(({ id, title }) => [id, title])} />
      <FilterSelect name="result" label="Result" options={Object.entries(RESULT_WORDS)} />
      <FilterSelect
        name="opponent"
        label="Opponent"
        options={[...new Map(rivals.map(({ playerId, name }) => [playerId, name]))]}
      />
      <FilterDay name="from" label="From" />
      <FilterDay name="to" label="Until" />
    </div>
  );
}
