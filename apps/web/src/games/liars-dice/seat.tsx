import { Beer, Coins, Gavel, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { plural, signed } from '../../lib/words';
import { Avatar } from '../../ui/avatar';
import { Die } from '../../ui/die';
import { isOnline } from '../is-online';
import type { StartedView } from '../screens';
import { Cup } from './props';
import { diceCount } from './words';

interface SeatProps {
  view: StartedView<'liars-dice'>;
  seat: number;
  onTurn: boolean;
  connected?: readonly string[];
}

export function Seat({ view, seat, onTurn, connected }: SeatProps): ReactNode {
  const player = view.seats[seat];
  if (!player) return null;
  const { goldCup } = view.state;
  const dice = view.state.dice[seat] ?? 0;
  const hand = view.state.hands?.[seat];
  const standIn = player.away !== null && dice > 0;
  const online = isOnline(player, connected);
  return (
    <div
      role="group"
      aria-label={player.name}
      className={cx(
        'relative flex w-full min-w-0 flex-wrap content-start items-center justify-center gap-x-[0.2em] gap-y-[0.12em] rounded-[0.9em] px-[0.25em] py-[0.25em] transition duration-300',
        'tv:grid tv:max-w-[13em] tv:grid-cols-[auto_minmax(0,1fr)] tv:content-center tv:gap-x-[0.45em] tv:gap-y-[0.2em] tv:bg-night/35 tv:px-[0.5em] tv:py-[0.4em] tv:text-[1em]',
        view.seats.length <= 3 ? 'max-w-[10.5em] text-[1.2em]' : 'max-w-[10em] tall:max-sm:text-[1.08em]',
        onTurn && 'animate-glow bg-night/50 ring-[0.1em] ring-brass-300 tv:bg-night/75 tv:ring-[0.18em]',
      )}
    >
      <div className={cx('-order-2 flex items-end tv:contents', dice === 0 && '*:opacity-50 *:grayscale')}>
        <Avatar
          name={player.name}
          seat={seat}
          bot={player.bot !== null || standIn}
          online={standIn ? undefined : online}
          className="z-10 text-[0.7em] tall:text-[0.8em] tv:text-[0.8em]"
        />
        {dice > 0 && (
          <Cup
            key={view.round}
            gold={goldCup === seat}
            className="-ml-[0.1em] origin-bottom animate-shake text-[1.6em] tall:text-[2.3em] tv:row-start-2 tv:mx-auto tv:text-[1.4em]"
          />
        )}
      </div>
      <bdi className="w-full truncate text-center text-[0.8em] leading-tight font-semibold tv:text-left tv:line-clamp-2 tv:text-[0.95em] tv:leading-[1.1] tv:wrap-anywhere tv:whitespace-normal">
        {player.name}
      </bdi>
      {hand?.length ? (
        <span className="dice-row w-full justify-center gap-[0.1em] pb-[0.15em] text-[0.95em] sm:text-[1.1em]">
          {hand.toSorted().map((face, index) => (
            <Die key={index} face={face} />
          ))}
        </span>
      ) : dice > 0 ? (
        <span
          role="img"
          aria-label={diceCount(dice)}
          className="dice-row w-full justify-center pb-[0.15em] text-[0.68em] tv:justify-start tv:text-[1.2em]"
        >
          {Array.from({ length: dice }, (_, index) => (
            <span key={index} className="die" />
          ))}
        </span>
      ) : (
        <span className="w-full text-center text-[0.72em] leading-none tv:text-left tv:col-start-2 tv:text-[1em]">
          {view.options.snyd ? 'Safe' : 'Out'}
        </span>
      )}
      {standIn && (
        <span className="absolute top-[1.9em] z-10 tv:-top-[0.6em] tv:right-[0.8em] tv:text-[0.7em] rounded-full bg-night px-[0.5em] py-[0.15em] text-[0.65em] leading-none whitespace-nowrap text-brass-200">
          Bot stands in
        </span>
      )}
      {goldCup === seat && <span className="sr-only">Has the gold cup.</span>}
      {!standIn && online === false && <span className="sr-only">Not connected.</span>}
      {/* Beside the cup, where height is short. */}
      <Tallies
        view={view}
        seat={seat}
        className="-order-1 flex-col tall:order-none tall:w-full tall:flex-row tall:justify-center tv:order-none tv:col-start-2 tv:flex-row tv:justify-start tv:text-[0.8em]"
      />
    </div>
  );
}

function Tally({ icon: Icon, label, children }: { icon: LucideIcon; label: string; children?: ReactNode }): ReactNode {
  return (
    <span role="img" aria-label={label} title={label} className="flex items-center gap-[0.15em]">
      <Icon aria-hidden className="size-[1.1em] text-brass-300" />
      {children}
    </span>
  );
}

type TalliesProps = Pick<SeatProps, 'view' | 'seat'> & { className?: string };

/** A seat's chips, penalties and badge, where the table plays with them. */
export function Tallies({ view: { state, options }, seat, className }: TalliesProps): ReactNode {
  const balance = signed(state.balances[seat] ?? 0);
  const penalties = state.penalties[seat] ?? 0;
  return (
    <span className={cx('flex gap-x-[0.5em] text-[0.72em] leading-none font-semibold empty:hidden', className)}>
      {options.maxStake !== null && (
        <Tally icon={Coins} label={`Chips: ${balance}`}>
          {balance}
        </Tally>
      )}
      {penalties > 0 && (
        <Tally icon={Gavel} label={plural(penalties, 'penalty', 'penalties')}>
          {penalties}
        </Tally>
      )}
      {state.buysTheRound.includes(seat) && <Tally icon={Beer} label="Buys the round" />}
    </span>
  );
}
