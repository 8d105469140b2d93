import { Check, DoorOpen, Ellipsis, Mic, Pencil, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { Avatar } from '../../ui/avatar';
import { isOnline } from '../is-online';
import { Holding } from './chips';
import type { PantsView } from './words';

interface Doing {
  readonly word: string;
  readonly icon: LucideIcon;
  readonly ink: string;
}

function doingOf({ seats, state }: PantsView, seat: number): Doing | null {
  const { phase, storyteller, written, voted } = state;
  const done = (word: string): Doing => ({ word, icon: Check, ink: 'text-mint' });
  if (seats[seat]?.away) return { word: 'Away', icon: DoorOpen, ink: 'text-ember-300' };
  if (seat === storyteller) return { word: 'Telling', icon: Mic, ink: 'text-brass-200' };
  if (phase === 'writing') return written[seat] ? done('Ready') : { word: 'Writing', icon: Pencil, ink: 'text-ivory' };
  if (phase !== 'voting' && phase !== 'most-fun') return null;
  return voted[seat] ? done('Voted') : { word: 'Deciding', icon: Ellipsis, ink: 'text-ivory' };
}

export function SeatAvatar(props: { view: PantsView; seat: number; online?: boolean; className?: string }): ReactNode {
  const { view, ...rest } = props;
  const player = view.seats[rest.seat];
  return <Avatar name={player?.name ?? ''} bot={Boolean(player?.bot)} {...rest} />;
}

interface SeatsProps {
  view: PantsView;
  connected?: readonly string[];
  className?: string;
}

/** Everyone in the order of telling, with their chips and whether the table waits for them. */
export function Seats({ view, connected, className }: SeatsProps): ReactNode {
  const { order, chips, storyteller } = view.state;
  const isCrowded = order.length > 4;
  return (
    <ol
      aria-label="Players, in the order of telling"
      className={cx(
        'felt flex shrink-0 flex-wrap justify-center rounded-[1.4em] border-[0.25em] p-[0.25em] @3xl:mx-auto @3xl:max-w-full @3xl:flex-nowrap @3xl:rounded-[2.5em] @3xl:border-[0.4em] @3xl:px-[1em] @3xl:py-[0.4em] squat:py-0! tv:absolute tv:inset-y-0 tv:left-0 tv:w-[14rem] tv:flex-col tv:flex-nowrap tv:justify-evenly tv:p-[0.3em] tv:text-base',
        className,
      )}
    >
      {order.map((seat) => {
        const player = view.seats[seat];
        const doing = doingOf(view, seat);
        const online = player && !player.away ? isOnline(player, connected) : undefined;
        return (
          <li
            key={seat}
            className={cx(
              'flex min-w-0 flex-col items-center gap-[0.1em] rounded-[0.9em] px-[0.2em] py-[0.3em] transition',
              'tv:grid tv:w-full tv:grid-cols-[auto_minmax(0,1fr)_auto] tv:gap-x-[0.4em] tv:gap-y-0 tv:px-[0.4em] tv:py-[0.2em]',
              isCrowded ? '@3xl:w-[9em]' : '@3xl:w-[11.5em] tv:text-[1.25em] tv:*:col-span-2',
              order.length > 3 && order.length !== 5 && order.length !== 6 ? 'w-1/4' : 'w-1/3',
              seat === storyteller && 'bg-night/50 ring-[0.1em] ring-brass-300',
            )}
          >
            <span className="flex max-w-full items-center gap-[0.25em] desk:@3xl:flex-col tv:contents">
              <SeatAvatar
                view={view}
                seat={seat}
                online={online}
                className={cx(
                  'text-[0.55em] desk:@3xl:text-[0.85em] tv:text-[0.85em]',
                  isCrowded ? 'tv:row-span-2' : 'tv:row-span-3',
                )}
              />
              <bdi className="max-w-full truncate text-[0.8em] leading-tight font-semibold desk:@3xl:text-[0.9em] tv:col-span-2 tv:text-[0.95em]">
                {player?.name}
              </bdi>
              {seat === view.you && <span className="sr-only">(you)</span>}
            </span>
            <Holding points={chips[seat] ?? 0} className="text-[0.9em] desk:@3xl:text-[1.15em] tv:text-[1.05em]" />
            <span
              className={cx(
                'flex h-[1.3em] items-center gap-[0.25em] text-[0.72em] font-medium tv:text-[0.85em]',
                doing?.ink,
              )}
            >
              {doing && <doing.icon aria-hidden className="size-[1.1em]" />}
              {doing?.word}
            </span>
            {online === false && <span className="sr-only">Not connected.</span>}
          </li>
        );
      })}
    </ol>
  );
}
