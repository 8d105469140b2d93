import { describeBid } from '@bluffhouse/liars-dice';
import { Beer, Coins, History } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { plural } from '../../lib/words';
import { Avatar } from '../../ui/avatar';
import type { StartedView } from '../screens';
import { CaptionLine } from './caption-line';
import { Barrel, BidFigure } from './props';
import { Seat } from './seat';
import { bareName, diceCount, does, nameAt, turnWords, verbFor } from './words';

type DiceView = StartedView<'liars-dice'>;

interface FeltProps {
  view: DiceView;
  /** Drawn below the felt with its dice, and so left off it. */
  ownSeat: number | null;
  connected?: readonly string[];
  onShowdown?: () => void;
}

/** The table from above. Play runs clockwise from the near edge, where the viewer or else the first seat is. */
export function Felt({ view, ownSeat, connected, onShowdown }: FeltProps): ReactNode {
  const count = view.seats.length;
  const near = ownSeat ?? 0;
  const others = Array.from({ length: count - 1 }, (_, step) => (near + step + 1) % count);
  const perSide = Math.floor(others.length / 3);
  const draw = (seats: number[]): ReactNode =>
    seats.map((seat) => <Seat key={seat} view={view} seat={seat} connected={connected} />);

  return (
    <section
      aria-label="The table"
      className="felt flex flex-1 flex-col p-[0.4em] sm:rounded-[5em] sm:border-[0.6em] sm:px-[2em] sm:py-[0.6em] tall:py-[0.6em]"
    >
      <div className="flex items-start justify-evenly">{draw(others.slice(perSide, others.length - perSide))}</div>
      <div className="flex flex-1">
        <div className="flex flex-col-reverse justify-evenly">{draw(others.slice(0, perSide))}</div>
        <StandingBid view={view} />
        <div className="flex flex-col justify-evenly">{draw(others.slice(others.length - perSide))}</div>
      </div>
      {ownSeat === null && <div className="flex justify-center">{draw([near])}</div>}
      <div className="flex h-[2.25em] items-center gap-[0.5em] px-[0.5em]">
        <span title="The barrel of lost dice" className="flex items-center gap-[0.25em] font-semibold">
          <Barrel className="text-[1.35em]" />
          <span key={view.state.barrel} className="animate-pop text-[0.85em]">
            {view.state.barrel}
            <span className="sr-only"> in the barrel</span>
          </span>
        </span>
        <BidsSoFar view={view} />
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
  const { bid, dice, stake, toAct, buysTheRound } = view.state;
  const inPlay = diceCount(dice.reduce((total, each) => total + each, 0));
  const wild = view.options.wildOnes ? ' · 1s wild' : '';
  return (
    <div className="flex min-w-0 flex-1 flex-col items-center justify-center gap-[0.3em] px-[0.2em] text-center">
      {bid ? (
        <p key={view.turn} className="flex max-w-full animate-pop flex-col items-center gap-[0.2em]">
          <span className="max-w-full text-[0.9em] font-medium">
            <CaptionLine caption={[bareName(view, bid.seat), ` ${verbFor(view, bid.seat, 'bid')}`]} />
          </span>
          <span className="sr-only">{describeBid(bid)}</span>
          <BidFigure {...bid} className="font-display text-[2.9em] tall:text-[3.4em]" />
        </p>
      ) : (
        <p className="font-display text-[1.4em] leading-tight font-semibold">
          {toAct === null ? 'Cups up' : 'No bid yet'}
        </p>
      )}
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
            'max-w-full rounded-full px-[0.8em] py-[0.2em] text-[0.85em] font-semibold',
            toAct === view.you ? 'animate-glow bg-brass-300 text-ink' : 'bg-night/45',
          )}
        >
          <CaptionLine caption={turnWords(view, view.state)} />
        </p>
      )}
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
            title={nameAt(view, bid.seat)}
            className="relative flex shrink-0 animate-pop items-center gap-[0.3em] rounded-full bg-night/45 py-[0.2em] pr-[0.55em] pl-[0.2em]"
          >
            <Avatar name={view.seats[bid.seat]?.name ?? ''} seat={bid.seat} className="text-[0.55em]" />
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
