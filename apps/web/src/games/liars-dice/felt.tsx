import { describeBid } from '@bluffhouse/liars-dice';
import { AlarmClock, Beer, Coins, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { plural } from '../../lib/words';
import { Avatar } from '../../ui/avatar';
import type { StartedView } from '../screens';
import { CaptionLine } from './caption-line';
import { Barrel, BidFigure, FELT } from './props';
import { ringAround, ringInRows } from './ring';
import { Seat } from './seat';
import { bidderWords, BOTS_FINISHING, diceCount, does, nameAt, turnWords } from './words';

type DiceView = StartedView<'liars-dice'>;

const ROW = 'flex items-start justify-evenly tv:items-stretch tv:gap-[0.5em]';
const SIDE = 'flex w-[28%] shrink-0 flex-col items-center justify-evenly empty:hidden';

interface FeltProps {
  view: DiceView;
  /** Drawn below the felt with its dice, and so left off it. */
  ownSeat: number | null;
  isTelevised: boolean;
  /** Their bids then come too fast to read. */
  botsFinishing: boolean;
  connected?: readonly string[];
  onShowdown?: () => void;
}

/** The table from above. Seats share the width that there is, so only the height has to be fitted. */
export function Felt({ view, ownSeat, isTelevised, botsFinishing, connected, onShowdown }: FeltProps): ReactNode {
  const count = view.seats.length;
  const { far, left, right, near } = isTelevised ? ringInRows(count) : ringAround(count, ownSeat);
  const draw = (seats: number[]): ReactNode =>
    seats.map((seat) => (
      <Seat
        key={seat}
        view={view}
        seat={seat}
        onTurn={!botsFinishing && view.state.toAct === seat}
        connected={connected}
      />
    ));

  return (
    <section aria-label="The table" className={cx(FELT, 'flex flex-col p-[0.3em] tall:py-[0.6em]')}>
      <div className={ROW}>{draw(far)}</div>
      <div className="flex flex-1">
        <div className={SIDE}>{draw(left)}</div>
        {botsFinishing ? (
          <p className="m-auto px-[0.4em] text-center font-display text-[1.3em] leading-tight font-semibold">
            {BOTS_FINISHING}
          </p>
        ) : (
          <StandingBid view={view} />
        )}
        <div className={SIDE}>{draw(right)}</div>
      </div>
      <div className={ROW}>{draw(near)}</div>
      <div className="flex h-[2.25em] shrink-0 items-center gap-[0.5em] px-[0.5em]">
        <span title="The barrel of lost dice" className="flex items-center gap-[0.25em] font-semibold">
          <Barrel className="text-[1.35em]" />
          <span key={view.state.barrel} className="animate-pop text-[0.85em]">
            {view.state.barrel}
            <span className="sr-only"> in the barrel</span>
          </span>
        </span>
        {!botsFinishing && <BidsSoFar view={view} />}
        {onShowdown && (
          <button
            type="button"
            aria-label="Last showdown"
            title="Last showdown"
            onClick={onShowdown}
            className="grid size-[2.1em] shrink-0 place-items-center rounded-full bg-night/45 transition hover:bg-night/80"
          >
            <History aria-hidden className="size-[1.1em]" />
          </button>
        )}
      </div>
    </section>
  );
}

function StandingBid({ view }: { view: DiceView }): ReactNode {
  const { bids, dice, stake, toAct, buysTheRound } = view.state;
  const bid = bids.at(-1);
  const inPlay = diceCount(dice.reduce((total, each) => total + each, 0));
  const wild = view.options.wildOnes ? ' · 1s wild' : '';
  return (
    <div className="flex min-w-0 flex-1 flex-col items-center justify-center gap-[0.3em] px-[0.2em] text-center tv:grid tv:min-h-[6em] tv:grid-cols-2 tv:justify-items-center">
      {bid ? (
        <p key={view.turn} className="flex max-w-full animate-pop flex-col items-center gap-[0.2em]">
          <span
            className={cx(
              'flex max-w-full items-center gap-[0.3em] text-[0.9em] leading-tight font-medium tv:text-[1.15em]',
              bid.auto && 'text-brass-200',
            )}
          >
            {bid.auto && <AlarmClock aria-hidden className="size-[1.1em] shrink-0" />}
            <CaptionLine caption={bidderWords(view, bid)} />
          </span>
          <span className="sr-only">{describeBid(bid)}</span>
          <BidFigure {...bid} className="font-display text-[2.6em] tall:text-[3em] tv:text-[4em]" />
        </p>
      ) : (
        <p className="font-display text-[1.4em] leading-tight font-semibold tv:text-[2.4em]">
          {toAct === null ? 'Cups up' : 'No bid yet'}
        </p>
      )}
      <div className="flex max-w-full flex-col items-center gap-[0.3em] tv:text-[1.3em]">
        <p className="text-[0.8em] leading-tight">
          {inPlay} in play{wild}
        </p>
        {!bid &&
          view.round === 1 &&
          buysTheRound.map((seat) => (
            <p key={seat} className="text-[0.8em] leading-tight font-semibold wrap-anywhere text-brass-200">
              <Beer aria-hidden className="mr-[0.3em] inline size-[1.1em] align-text-bottom" />
              {does(view, seat, 'buy')} the round
            </p>
          ))}
        {stake > 0 && (
          <p className="flex items-center gap-[0.3em] text-[0.8em] leading-tight font-semibold text-brass-200">
            <Coins aria-hidden className="size-[1.1em]" />
            {plural(stake, 'chip')} at stake
          </p>
        )}
        {toAct !== null && !view.hold && (
          <p
            data-testid="turn"
            className={cx(
              'max-w-full rounded-full px-[0.8em] py-[0.2em] text-[0.85em] font-semibold tv:order-first tv:text-[0.95em]',
              toAct === view.you ? 'animate-glow bg-brass-300 text-ink' : 'bg-night/45 tv:bg-brass-300 tv:text-ink',
            )}
          >
            <CaptionLine caption={turnWords(view, view.state)} />
          </p>
        )}
      </div>
    </div>
  );
}

function BidsSoFar({ view }: { view: DiceView }): ReactNode {
  // A reversed row stays scrolled to its newest end.
  return (
    <div
      role="group"
      aria-label="Bids so far"
      tabIndex={0}
      className="relative flex min-w-0 flex-1 flex-row-reverse overflow-x-auto mask-l-from-[calc(100%-2em)] [scrollbar-width:none] focus-visible:mask-none"
    >
      <ol className="mx-auto flex gap-[0.3em] pl-[1.5em]">
        {view.state.bids.map((bid, index) => (
          <li
            key={index}
            title={bidderWords(view, bid).join('')}
            className="relative flex shrink-0 animate-pop items-center gap-[0.3em] rounded-full bg-night/45 py-[0.2em] pr-[0.55em] pl-[0.2em]"
          >
            <Avatar name={view.seats[bid.seat]?.name ?? ''} seat={bid.seat} className="text-[0.55em]" />
            {bid.auto && <AlarmClock aria-hidden className="size-[1em] text-brass-200" />}
            <BidFigure {...bid} className="text-[0.95em]" />
            <span className="sr-only">
              {nameAt(view, bid.seat)}: {describeBid(bid)}
              {bid.auto && ', made by the clock'}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
