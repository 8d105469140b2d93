import type { SeatView } from '@bluffhouse/contracts';
import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { ordinal } from '../lib/words';
import { Avatar } from './avatar';

interface PodiumProps {
  /** A finished game's seats. */
  seats: readonly SeatView[];
  you: number | null;
  /** What to say under a player's name, such as their score. */
  detail?: (seat: number) => ReactNode;
}

const STEP_BY_RANK = [
  'h-24 from-brass-300 to-brass-500',
  'h-16 from-[#e4e2d8] to-[#a3a69c]',
  'h-11 from-[#dba273] to-[#a86b3d]',
];
/** The best stands in the middle, but comes first for a screen reader. */
const PLACING = ['order-2 [animation-delay:500ms]', 'order-1 [animation-delay:250ms]', 'order-3'];

export function Podium({ seats, you, detail }: PodiumProps): ReactNode {
  const ranked = seats
    .map((player, seat) => ({ ...player, seat, rank: player.rank ?? seats.length }))
    .sort((a, b) => a.rank - b.rank);
  const detailOf = ({ seat, away }: (typeof ranked)[number]): ReactNode => (
    <>
      {detail?.(seat)}
      {away && <p className="text-ember-300">{away === 'removed' ? 'Removed' : 'Left the table'}</p>}
    </>
  );
  const nameOf = ({ name, seat }: (typeof ranked)[number]): ReactNode => (
    <>
      <bdi>{name}</bdi>
      {seat === you && <span className="font-normal text-muted"> (you)</span>}
    </>
  );
  return (
    <section aria-label="Standings" className="mx-auto grid w-full max-w-md grid-cols-1 gap-3">
      <ol className="flex items-end justify-center gap-1.5 border-b-4 border-[#3b2114] px-1">
        {ranked.slice(0, 3).map((player, index) => (
          <li
            key={player.seat}
            className={cx('flex w-1/3 min-w-0 animate-rise flex-col items-center text-center', PLACING[index])}
          >
            {player.rank === 1 && <Crown aria-hidden className="mb-1 size-7 fill-brass-400 text-brass-300" />}
            <Avatar
              name={player.name}
              seat={player.seat}
              bot={player.bot !== null}
              className={player.rank === 1 ? 'text-2xl' : 'text-lg'}
            />
            <span className="mt-1.5 leading-tight font-semibold wrap-anywhere">{nameOf(player)}</span>
            <div className="mb-2 text-sm leading-snug text-muted">{detailOf(player)}</div>
            <span
              className={cx(
                'grid w-full place-items-center rounded-t-lg bg-brass-400 bg-linear-to-b font-display text-2xl font-bold text-ink shadow-[inset_0_2px_0_#fff8]',
                STEP_BY_RANK[Math.min(player.rank, 3) - 1],
              )}
            >
              {ordinal(player.rank)}
            </span>
          </li>
        ))}
      </ol>
      {ranked.length > 3 && (
        <ol start={4} className="grid grid-cols-1 gap-1.5">
          {ranked.slice(3).map((player) => (
            <li key={player.seat} className="well flex items-center gap-3 px-3 py-2">
              <span className="w-8 shrink-0 font-display font-semibold text-brass-300">{ordinal(player.rank)}</span>
              <Avatar name={player.name} seat={player.seat} bot={player.bot !== null} className="text-sm" />
              <span className="min-w-0 flex-1 truncate font-medium">{nameOf(player)}</span>
              <div className="text-right text-sm text-muted">{detailOf(player)}</div>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}
