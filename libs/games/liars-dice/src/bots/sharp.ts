import { leastQuantity, maxQuantity } from '../bids.js';
import { countOf } from '../count.js';
import { FACES } from '../dice.js';
import type { Claim } from '../schemas.js';
import { best, bidMove, provedByHand, type Bot, type SeatView } from './moves.js';
import { Outlook } from './outlook.js';

/** Safe bids below the highest one that is this likely are not worth weighing. */
const SAFE = 0.9;
const PLAUSIBLE = 0.4;
const MOST_QUANTITIES = 3;
/** Noise on each raise's worth, so that the same hand does not always give the same bid. */
const NOISE = 0.05;
/** How often it looks for a face that it lacks, and how much worth it gives up to name one. */
const BLUFF_RATE = 0.25;
const BLUFF_BUDGET = 0.3;

function candidates(view: SeatView, outlook: Outlook): Claim[] {
  const top = maxQuantity(view.state.dice, view.options);
  return FACES.flatMap((face) => {
    let lowest = leastQuantity(view.state.bid, face);
    while (outlook.chanceHolds({ quantity: lowest + 2, face }) >= SAFE) lowest++;
    return Array.from({ length: MOST_QUANTITIES }, (_, step) => ({ quantity: lowest + step, face })).filter(
      (bid) => bid.quantity <= top && (bid.quantity === lowest || outlook.chanceHolds(bid) >= PLAUSIBLE),
    );
  });
}

/** Reads the other hands from their bids and records, weighs each move against the likely answer, and bluffs. */
export const sharp: Bot = (view, random) => {
  const { turn, state, options } = view;
  const outlook = new Outlook(view);
  const bluffing = random() < BLUFF_RATE;
  const raises = candidates(view, outlook).map((bid) => ({ ...bid, worth: outlook.raiseWorth(bid) }));
  const misleads = ({ face }: Claim): boolean => countOf([state.hand], face, options).most === 0;
  const raise = best(raises, (bid) => bid.worth + NOISE * random() + (bluffing && misleads(bid) ? BLUFF_BUDGET : 0));
  const bluff = state.bid && !provedByHand(view, state.bid) ? outlook.bluffWorth(state.bid) : -Infinity;
  const spotOn = state.bid ? outlook.spotOnWorth(state.bid) : -Infinity;
  // A stake that followed the hand would give the hand away.
  if (raise && raise.worth >= Math.max(bluff, spotOn)) return bidMove(view, raise, 0.5 + random() / 2);
  return { type: bluff >= spotOn ? 'CallBluff' : 'CallSpotOn', turn };
};
