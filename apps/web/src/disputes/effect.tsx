import type { CaseView, Effect, Standings } from '@bluffhouse/contracts';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { capitalised, ordinal, plural, signed } from '../lib/words';
import { Avatar } from '../ui/avatar';

interface EffectProps {
  effect: Effect;
  seats: CaseView['seats'];
}

interface ChangeProps {
  before: number | undefined;
  after: number | undefined;
  write: (value: number) => string;
  lowerIsBetter?: boolean;
}

export function Change({ before, after, write, lowerIsBetter = false }: ChangeProps): ReactNode {
  const written = (value: number | undefined): string => (value === undefined ? 'none' : write(value));
  if (before === after) return <span className="text-muted">{written(after)}</span>;
  const better = after !== undefined && (before === undefined || after < before === lowerIsBetter);
  return (
    <span className="inline-flex items-center gap-1 whitespace-nowrap">
      <span className="text-muted">{written(before)}</span>
      <ArrowRight aria-hidden className="size-3.5 text-muted" />
      <span className="sr-only"> becomes </span>
      <strong className={better ? 'text-mint' : 'text-ember-300'}>{written(after)}</strong>
    </span>
  );
}

function Working({ effect: { turns, unit }, seats }: EffectProps): ReactNode {
  if (turns.length === 0) return null;
  return (
    <details className="text-sm">
      <summary className="link py-1.5">The working: {plural(turns.length, 'turn')} rescored</summary>
      <ol className="mt-1 grid grid-cols-1 gap-1.5">
        {turns.map(({ round, seat, before, after }) => (
          <li key={`${round} ${seat}`} className="well px-3 py-2">
            <p className="font-medium wrap-anywhere">
              Round {round}, <bdi>{seats[seat]?.name}</bdi>’s turn: {unit} won
            </p>
            {seats.map(
              ({ name }, each) =>
                before[each] !== after[each] && (
                  <p key={each} className="flex justify-between gap-3 tabular-nums">
                    <bdi className="truncate text-muted">{name}</bdi>
                    <Change before={before[each]} after={after[each]} write={signed} />
                  </p>
                ),
            )}
          </li>
        ))}
      </ol>
    </details>
  );
}

const asText = (standings: Standings | null): string => JSON.stringify(standings);

/** Scores and ranks before and after, with the turns that account for the difference. */
export function EffectTable({ effect, seats }: EffectProps): ReactNode {
  const { before, after, unit, provisional } = effect;
  const ranks = (after ?? before)?.ranks;
  if (!ranks) return <p className="text-sm text-muted">This game has no result, so no score or rank changes.</p>;
  const rows = seats
    .map((each, seat) => ({ ...each, seat }))
    .sort((a, b) => (ranks[a.seat] ?? 0) - (ranks[b.seat] ?? 0));
  const notes = [
    asText(before) === asText(after) && 'No score or rank changes.',
    provisional && after && 'The game is still going: this is how it stands so far. Rulings count once it ends.',
    provisional && !after && 'The game is still going. This ends it, for good.',
  ].filter(Boolean);
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <table aria-label="Scores and ranks" className="w-full tabular-nums">
        <thead>
          <tr className="text-right text-xs text-muted *:pb-1 *:font-medium">
            <th scope="col" className="w-full text-left">
              Player
            </th>
            <th scope="col">{capitalised(unit)}</th>
            <th scope="col">Rank</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, bot }) => (
            <tr key={seat} className="border-t border-line text-right *:py-1.5">
              <th scope="row" className="max-w-0 text-left font-medium">
                <span className="flex items-center gap-2">
                  <Avatar name={name} seat={seat} bot={bot !== null} className="text-[0.65rem]" />
                  <bdi className={cx('truncate', after?.ranks[seat] === 1 && 'text-brass-200')}>{name}</bdi>
                </span>
              </th>
              <td className="pl-3">
                <Change before={before?.scores[seat]} after={after?.scores[seat]} write={String} />
              </td>
              <td className="pl-4">
                <Change before={before?.ranks[seat]} after={after?.ranks[seat]} write={ordinal} lowerIsBetter />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {notes.length > 0 && <p className="text-sm text-muted">{notes.join(' ')}</p>}
      <Working effect={effect} seats={seats} />
    </div>
  );
}
