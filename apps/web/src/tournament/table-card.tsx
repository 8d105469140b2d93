import type { TableProgress, TournamentTable } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { minutesAndSeconds, ordinal } from '../lib/words';
import { useServerNow } from '../table/play/clock';
import { seatsByRank } from '../tournament-parts/facts';
import { Badge } from '../ui/badge';

/** A table that has waited this long is marked for the director. */
const SLOW_SECONDS = 45;

type Seat = TableProgress['seats'][number];

/** Whether the table waits for someone who may not be coming. */
export const isHeldUp = ({ status, hold, paused, seats }: TableProgress): boolean =>
  status === 'lobby' ||
  (status === 'playing' &&
    (hold !== null || paused || seats.some((seat) => seat.awaited && (!seat.connected || seat.missedClocks > 0))));

function Waited({ since }: { since: string }): ReactNode {
  const seconds = Math.max(0, Math.floor((useServerNow() - Date.parse(since)) / 1000));
  return (
    <Badge tone={seconds >= SLOW_SECONDS ? 'ember' : 'brass'} className="tabular-nums">
      To move, {minutesAndSeconds(seconds)}
    </Badge>
  );
}

export function SeatState({ seat, progress: { status, askedAt } }: { seat: Seat; progress: TableProgress }): ReactNode {
  const { away, noShow, awaited, connected, missedClocks } = seat;
  if (away) return <Badge tone="ember">{away === 'removed' ? 'Removed' : noShow ? 'No-show' : 'Away'}</Badge>;
  if (status === 'lobby') return awaited && <Badge tone="ember">Not here yet</Badge>;
  return (
    <>
      {awaited && askedAt && <Waited since={askedAt} />}
      {!connected && <Badge>Not connected</Badge>}
      {missedClocks > 0 && <Badge tone="ember">Missed a clock</Badge>}
    </>
  );
}

function stateOf({ ended, ranks }: TournamentTable, progress?: TableProgress): string {
  if (ended) return ranks ? 'Ended' : 'No result';
  if (!progress) return 'Playing';
  if (progress.status === 'lobby') return 'Checking in';
  return progress.paused
    ? 'Clock paused'
    : progress.hold
      ? 'On hold'
      : `Game round ${progress.round} · ${progress.unit}`;
}

interface TableCardProps {
  table: TournamentTable;
  nameOf: (playerId: string) => string;
  playerId?: string;
  /** Of a game that has not ended, for those who may see it. */
  progress?: TableProgress;
  /** Links and buttons. */
  children: ReactNode;
}

export function TableCard({ table, nameOf, playerId, progress, children }: TableCardProps): ReactNode {
  const { number, ranks, points } = table;
  return (
    <li
      aria-label={`Table ${number}`}
      className={cx('well flex flex-col gap-1.5 p-3', progress && isHeldUp(progress) && 'ring-1 ring-ember-300/60')}
    >
      <div className="flex items-baseline justify-between gap-2">
        <h3 className="font-display font-semibold text-brass-300">Table {number}</h3>
        <span className="text-xs text-muted">{stateOf(table, progress)}</span>
      </div>
      <div className="grid flex-1 grid-cols-1 content-start gap-1 text-sm">
        {seatsByRank(table).map(([seat, id]) => {
          const live = progress?.seats[seat];
          const rank = ranks?.[seat];
          return (
            <p key={id} className="flex items-baseline gap-2">
              {rank !== undefined && <span className="w-6 shrink-0 text-muted">{ordinal(rank)}</span>}
              <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-1.5 gap-y-0.5">
                <bdi className="truncate">{nameOf(id)}</bdi>
                {id === playerId && <Badge tone="mint">You</Badge>}
                {progress && live && <SeatState seat={live} progress={progress} />}
              </span>
              <b className="tabular-nums">{points ? `+${points[seat]}` : live?.score}</b>
            </p>
          );
        })}
      </div>
      <div className="flex flex-wrap gap-2 pt-1 empty:hidden">{children}</div>
    </li>
  );
}
