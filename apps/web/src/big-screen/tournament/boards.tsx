import type { TournamentView } from '@bluffhouse/contracts';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { ordinal } from '../../lib/words';
import { isBeforeFinal, namesOf, seatInFinal, seatsByRank } from '../../tournament-parts/facts';
import { usePages } from './use-pages';

const STANDINGS_PER_COLUMN = 10;
/** How many lines of names and headings a column of tables holds. */
const SEATING_LINES = 20;
const COLUMNS = ['grid-cols-1', 'grid-cols-2', 'grid-cols-2 tv:grid-cols-3', 'grid-cols-2 tv:grid-cols-4'];
const OUTLINE = 'outline-[0.06em] -outline-offset-[0.06em] outline-brass-400';
const FINAL_SEAT = { yes: OUTLINE, lot: `${OUTLINE} outline-dashed`, no: '' };

function Board({ title, page, children }: { title: string; page: string; children: ReactNode }): ReactNode {
  return (
    <section aria-label={title} className="panel flex min-w-0 flex-col gap-[0.35em] rounded-[1em] p-[0.7em]">
      <div className="flex items-baseline justify-between px-[0.2em]">
        <h2 className="text-[1.2em] leading-tight">{title}</h2>
        <p className="text-[0.8em] text-muted tabular-nums">{page}</p>
      </div>
      {children}
    </section>
  );
}

export function SeatingBoard({ tournament, wide }: { tournament: TournamentView; wide: boolean }): ReactNode {
  const { tables, round, rounds } = tournament;
  const nameOf = namesOf(tournament);
  const rows = Math.floor(SEATING_LINES / (Math.max(...tables.map(({ playerIds }) => playerIds.length)) + 2));
  const columns = Math.min(tables.length, tables.length <= 2 * rows ? 2 : wide && tables.length > 3 * rows ? 4 : 3);
  // A few tables fill the board in larger letters.
  const size =
    columns > 2
      ? 'text-[0.85em]'
      : tables.length > 2
        ? 'text-[1em]'
        : wide || columns === 1
          ? 'tv:text-[1.4em]'
          : 'text-[1em]';
  const { shown, label } = usePages(tables, rows * columns);
  return (
    <Board title="Seating" page={label}>
      <ol className={cx('grid gap-[0.4em]', COLUMNS[columns - 1], size, !label && 'my-auto')}>
        {shown.map(({ gameId, number, playerIds, ended, ranks, points }) => (
          <li
            key={gameId}
            className={cx('animate-fade rounded-[0.6em] px-[0.55em] py-[0.3em]', ended ? 'bg-night/50' : 'bg-felt-700')}
          >
            <p className="flex items-center justify-between font-display leading-snug font-semibold text-brass-300">
              {round > rounds ? 'The final' : `Table ${number}`}
              {ended && <Check role="img" aria-label="Ended" className="size-[1em] text-mint" />}
            </p>
            {seatsByRank({ playerIds, ranks }).map(([seat, playerId]) => (
              <p key={playerId} className="flex justify-between gap-[0.4em] leading-[1.2]">
                <bdi className="truncate">{nameOf(playerId)}</bdi>
                {points && <span className="text-brass-200 tabular-nums">{points[seat]}</span>}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Board>
  );
}

/** Beside the seating it keeps to the leaders. When it is `wide`, it turns through everyone. */
export function StandingsBoard({ tournament, wide }: { tournament: TournamentView; wide?: boolean }): ReactNode {
  const { standings } = tournament;
  const columns = wide ? Math.min(3, Math.ceil(standings.length / STANDINGS_PER_COLUMN)) || 1 : 1;
  const { shown, label } = usePages(
    wide ? standings : standings.slice(0, STANDINGS_PER_COLUMN),
    STANDINGS_PER_COLUMN * columns,
  );
  const finalSeats = isBeforeFinal(tournament) ? shown.map((each) => seatInFinal(tournament, each)) : [];
  const note = finalSeats.includes('lot') ? 'A lot settles the tie' : '';
  const rows = Math.min(STANDINGS_PER_COLUMN, Math.ceil(standings.length / columns));
  return (
    <Board title="Standings" page={label || (shown.length < standings.length ? `Top ${shown.length}` : note)}>
      <ol
        style={{ gridTemplateRows: `repeat(${rows}, 1fr)`, gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}
        className="grid grid-flow-col gap-x-[0.6em] gap-y-[0.2em]"
      >
        {shown.map(({ playerId, rank, name, points, withdrawn }, index) => (
          <li
            key={playerId}
            className={cx(
              'flex animate-fade items-center gap-[0.5em] rounded-[0.45em] bg-night/50 px-[0.5em] leading-[1.5]',
              withdrawn && 'text-muted',
              finalSeats[index] && FINAL_SEAT[finalSeats[index]],
            )}
          >
            <span className="min-w-[2.2em] font-display font-semibold text-brass-300">{ordinal(rank)}</span>
            <bdi className={cx('flex-1 truncate text-left font-medium', withdrawn && 'line-through')}>{name}</bdi>
            <b className="tabular-nums">{points}</b>
          </li>
        ))}
      </ol>
    </Board>
  );
}
