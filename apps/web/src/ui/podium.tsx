import type { AwayReason, SeatView, View } from '@bluffhouse/contracts';
import { Crown, DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { listOfNames, ordinal } from '../lib/words';
import { Avatar } from './avatar';

interface PodiumProps {
  /** A finished game, or the best of a tournament. */
  view: Pick<View, 'you' | 'absent'> &
    Partial<Pick<View, 'arrangement'>> & { seats: readonly Pick<SeatView, 'name' | 'bot' | 'rank' | 'away'>[] };
  /** What to say under a player's name, such as their score. */
  detail?: (seat: number) => ReactNode;
}

const AWAY: Record<AwayReason, string> = { left: 'Left the table', idle: 'Stopped answering', removed: 'Removed' };

const STEP_BY_RANK = [
  'h-[4em] from-brass-300 to-brass-500',
  'h-[2.7em] from-[#e4e2d8] to-[#a3a69c]',
  'h-[1.85em] from-[#dba273] to-[#a86b3d]',
];
/** The best stands in the middle, but comes first for a screen reader. */
const PLACING = ['order-2 [animation-delay:500ms]', 'order-1 [animation-delay:250ms]', 'order-3'];

/** Measured in em, so that a big screen can fit it. */
export function Podium({ view: { seats, you, absent, arrangement }, detail }: PodiumProps): ReactNode {
  const ranked = seats
    .map((player, seat) => ({ ...player, seat, rank: player.rank ?? seats.length }))
    .sort((a, b) => a.rank - b.rank);
  const isNoShow = (seat: number): boolean => arrangement?.noShows.includes(seat) ?? false;
  const detailOf = ({ seat, away }: (typeof ranked)[number]): ReactNode => (
    <>
      {detail?.(seat)}
      {away && <p className="text-ember-300">{isNoShow(seat) ? 'No-show' : AWAY[away]}</p>}
    </>
  );
  const nameOf = ({ name, seat }: (typeof ranked)[number]): ReactNode => (
    <>
      <bdi>{name}</bdi>
      {seat === you && <span className="font-normal text-muted"> (you)</span>}
    </>
  );
  return (
    <section
      aria-label="Standings"
      className={cx(
        'mx-auto grid w-full max-w-[28em] grid-cols-1 items-end gap-[0.75em]',
        ranked.length > 3 && 'tv:max-w-none tv:grid-cols-[11fr_9fr] tv:gap-x-[1.5em]',
      )}
    >
      <ol className="flex min-w-0 items-end justify-center gap-[0.375em] border-b-[0.25em] border-[#3b2114] px-[0.25em]">
        {ranked.slice(0, 3).map((player, index) => (
          <li
            key={player.seat}
            className={cx('flex w-1/3 min-w-0 animate-rise flex-col items-center text-center', PLACING[index])}
          >
            {player.rank === 1 && (
              <Crown aria-hidden className="mb-[0.25em] size-[1.75em] fill-brass-400 text-brass-300" />
            )}
            <Avatar
              name={player.name}
              seat={player.seat}
              bot={player.bot !== null}
              className={player.rank === 1 ? 'text-[1.5em]' : 'text-[1.125em]'}
            />
            <span className="mt-[0.375em] leading-tight font-semibold wrap-anywhere max-[24rem]:text-[0.85em]">
              {nameOf(player)}
            </span>
            <div className="mb-[0.55em] grid max-w-full grid-cols-1 justify-items-center text-[0.875em] leading-snug text-muted">
              {detailOf(player)}
            </div>
            <span
              className={cx(
                'grid w-full place-items-center rounded-t-[0.33em] bg-brass-400 bg-linear-to-b font-display text-[1.5em] font-bold text-ink shadow-[inset_0_2px_0_#fff8]',
                STEP_BY_RANK[Math.min(player.rank, 3) - 1],
              )}
            >
              {ordinal(player.rank)}
            </span>
          </li>
        ))}
      </ol>
      {ranked.length > 3 && (
        <ol start={4} className="grid min-w-0 grid-cols-1 gap-[0.375em]">
          {ranked.slice(3).map((player) => (
            <li key={player.seat} className="well flex items-center gap-[0.6em] px-[0.75em] py-[0.4em]">
              <span className="w-[1.8em] shrink-0 font-display font-semibold text-brass-300">
                {ordinal(player.rank)}
              </span>
              <Avatar name={player.name} seat={player.seat} bot={player.bot !== null} className="text-[0.875em]" />
              <div className="flex min-w-0 flex-1 flex-wrap items-center justify-between gap-x-[0.6em]">
                <span className="w-full leading-tight font-medium wrap-anywhere">{nameOf(player)}</span>
                <div className="flex flex-wrap items-center gap-x-[0.8em] text-[0.875em] leading-snug text-muted">
                  {detailOf(player)}
                </div>
              </div>
            </li>
          ))}
        </ol>
      )}
      {absent.length > 0 && (
        <p className="col-span-full text-center text-[0.875em] leading-snug wrap-anywhere text-muted">
          <DoorOpen aria-hidden className="mr-[0.4em] inline size-[1.15em] align-text-bottom text-ember-300" />
          {listOfNames(absent.flatMap((seat) => seats[seat] ?? []))}{' '}
          {absent.every(isNoShow) ? 'did not come' : `${absent.length > 1 ? 'were' : 'was'} away when their game ended`}
          . Absence ranks last, whatever the score.
        </p>
      )}
    </section>
  );
}
