import { describeBid, FACES, type DiceMove } from '@bluffhouse/liars-dice';
import { Coins, Minus, Plus, Target, Zap, type LucideIcon } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { useHeldFor } from '../../lib/use-time';
import { plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { Die } from '../../ui/die';
import { HIDDEN_RADIO } from '../../ui/segmented';
import { useAction } from '../../ui/use-action';
import type { Send, StartedView } from '../screens';
import { choiceOf, type Wish } from './choice';
import { BidFigure } from './props';

/** A thumb that was already on its way down must not answer a bid that has only just appeared. */
const SETTLE_MS = 300;

/** Stays in place between turns, so that the next bid can be made ready and the keyboard keeps its focus. */
export function BidPicker({ view, send }: { view: StartedView<'liars-dice'>; send: Send }): ReactNode {
  const { state, options, turn } = view;
  const [wish, setWish] = useState<Wish>({});
  const [stake, setStake] = useState(0);
  const { busy, run } = useAction();
  const ready = useHeldFor(state.toAct === view.you, SETTLE_MS, turn) && !busy;
  const { bid, faces, least, most } = choiceOf(view, wish);
  const maxStake = state.bid === null && state.toAct === view.you ? options.maxStake : null;

  const moveProps = (move: DiceMove | null): ComponentProps<typeof Button> => ({
    size: 'lg',
    resting: !ready || !move,
    onClick: () => move && run(() => send(move)),
  });
  const step = (by: number): void => setWish({ face: bid?.face, quantity: (bid?.quantity ?? 0) + by });

  return (
    <section aria-label="Your move" className="grid grid-cols-2 gap-2 pb-1 text-base tall:gap-3">
      <fieldset className="well col-span-2 flex min-w-0 gap-0.5 p-1">
        <legend className="sr-only">Face</legend>
        {FACES.map((face) => (
          <label
            key={face}
            className="relative grid h-10 flex-1 place-items-center rounded-[0.65rem] transition has-checked:bg-brass-400/25 has-checked:ring-2 has-checked:ring-brass-300 has-disabled:opacity-25 tall:h-12"
          >
            <Die
              face={face}
              hidden
              lit={face === bid?.face}
              className={cx('text-[1.7rem] tall:text-[2rem]', face !== bid?.face && 'die-flat')}
            />
            <input
              type="radio"
              name="face"
              aria-label={`${face}s`}
              checked={face === bid?.face}
              disabled={!faces.includes(face)}
              onChange={() => setWish({ ...wish, face })}
              className={HIDDEN_RADIO}
            />
          </label>
        ))}
      </fieldset>
      <div role="group" aria-label="How many" className="well flex items-center justify-between p-1">
        <Step icon={Minus} label="Fewer dice" able={bid !== null && bid.quantity > least} onStep={() => step(-1)} />
        <span aria-live={ready ? 'polite' : 'off'} className="font-display text-2xl font-bold">
          {bid?.quantity ?? '–'}
        </span>
        <Step icon={Plus} label="More dice" able={bid !== null && bid.quantity < most} onStep={() => step(1)} />
      </div>
      <Button
        {...moveProps(bid && { type: 'PlaceBid', turn, ...bid, ...(maxStake !== null && { stake }) })}
        className="px-2!"
      >
        {bid ? 'Bid' : 'No higher bid'}
        {bid && <span className="sr-only"> {describeBid(bid)}</span>}
        {bid && <BidFigure {...bid} className="text-2xl" />}
      </Button>
      {maxStake === null ? (
        <>
          <Button {...moveProps(state.bid && { type: 'CallSpotOn', turn })} tone="felt" icon={Target}>
            Spot on
          </Button>
          <Button {...moveProps(state.bid && { type: 'CallBluff', turn })} tone="ember" icon={Zap}>
            Bluff!
          </Button>
        </>
      ) : (
        <label className="well col-span-2 flex min-h-13 items-center gap-3 px-3">
          <Coins aria-hidden className="size-5 shrink-0 text-brass-300" />
          <span className="w-18 shrink-0 font-semibold tabular-nums">Stake {stake}</span>
          <input
            type="range"
            max={maxStake}
            value={stake}
            aria-valuetext={plural(stake, 'chip')}
            onChange={(event) => setStake(event.target.valueAsNumber)}
            className="h-11 min-w-0 flex-1 accent-brass-400"
          />
        </label>
      )}
    </section>
  );
}

interface StepProps {
  icon: LucideIcon;
  label: string;
  able: boolean;
  onStep: () => void;
}

function Step({ icon: Icon, label, able, onStep }: StepProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      aria-disabled={!able}
      onClick={able ? onStep : undefined}
      className={cx(
        'grid h-11 w-13 place-items-center rounded-[0.65rem] bg-felt-700 transition',
        able ? 'hover:bg-felt-600 active:scale-95' : 'opacity-30',
      )}
    >
      <Icon aria-hidden className="size-5" />
    </button>
  );
}
