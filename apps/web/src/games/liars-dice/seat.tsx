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
  connected?: readonly string[];
}

export function Seat({ view, seat, connected }: SeatProps): ReactNode {
  const player = view.seats[seat];
  if (!player) return null;
  const { toAct, goldCup } = view.state;
  const dice = view.state.dice[seat] ?? 0;
  const hand = view.state.hands?.[seat];
  const standIn = player.away !== null && dice > 0;
  const online = isOnline(player, connected);
  return (
    <div
      role="group"
      aria-label={player.name}
      className={cx(
        'relative flex flex-col items-center gap-[0.12em] rounded-[0.9em] px-[0.2em] py-[0.25em] transition duration-300',
        view.seats.length <= 3
          ? 'w-[7.5em] text-[1.2em] sm:w-[10.5em]'
          : 'w-[5.2em] sm:w-[6.5em] tall:max-sm:text-[1.08em]',
        toAct === seat && 'animate-glow bg-night/50 ring-[0.1em] ring-brass-300',
      )}
    >
      <div className={cx('flex items-end', dice === 0 && 'opacity-50 grayscale')}>
        <Avatar
          name={player.name}
          seat={seat}
          bot={player.bot !== null || standIn}
          online={standIn ? undefined : online}
          className="z-10 text-[0.8em]"
        />
        {dice > 0 && (
          <Cup
            key={view.round}
            gold={goldCup === seat}
            className="-ml-[0.1em] origin-bottom animate-shake text-[1.9em] tall:text-[2.3em]"
          />
        )}
      </div>
      <bdi className="max-w-full truncate text-[0.8em] leading-tight font-semibold">{player.name}</bdi>
      {hand?.length ? (
        <span className="flex gap-[0.1em] pb-[0.15em] text-[0.88em] sm:text-[1.1em]">
          {hand.toSorted().map((face, index) => (
            <Die key={index} face={face} />
          ))}
        </span>
      ) : dice > 0 ? (
        <span role="img" aria-label={diceCount(dice)} className="flex gap-[0.2em] pb-[0.15em] text-[0.62em]">
          {Array.from({ length: dice }, (_, index) => (
            <span key={index} className="die" />
          ))}
        </span>
      ) : (
        <span className="text-[0.72em] leading-none">{view.options.snyd ? 'Safe' : 'Out'}</span>
      )}
      {standIn && (
        <span
          className={cx(
            'rounded-full bg-night px-[0.5em] py-[0.15em] text-[0.65em] leading-none text-brass-200',
            view.seats.length > 6 && 'absolute top-[2.3em] z-10',
          )}
        >
          Bot stands in
        </span>
      )}
      {goldCup === seat && <span className="sr-only">Has the gold cup.</span>}
      {!standIn && online === false && <span className="sr-only">Not connected.</span>}
      <Tallies view={view} seat={seat} />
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

/** A seat's chips, penalties and badge, where the table plays with them. */
export function Tallies({ view: { state, options }, seat }: SeatProps): ReactNode {
  const balance = signed(state.balances[seat] ?? 0);
  const penalties = state.penalties[seat] ?? 0;
  return (
    <span className="flex gap-[0.5em] text-[0.72em] leading-none font-semibold empty:hidden">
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
