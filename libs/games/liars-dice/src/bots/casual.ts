import { leastQuantity, maxQuantity } from '../bids.js';
import { FACES } from '../dice.js';
import { chanceBidHolds, chanceSpotOn, reachOf, tableSpread } from '../odds.js';
import type { Claim } from '../schemas.js';
import { best, bidMove, provedByHand, type Bot, type SeatView } from './moves.js';

/** While a bid is this likely there is no need to creep up on it, which would make big tables crawl. */
const COMFORTABLE = 0.8;
/** A false bid loses only if it is called, which is taken to be an even chance. */
const CALLED = 0.5;

interface Raise extends Claim {
  readonly chance: number;
}

/** For each face: the highest comfortable raise or, failing that, the least one. */
function raises(view: SeatView): Raise[] {
  const top = maxQuantity(view.state.dice, view.options);
  return FACES.flatMap((face) => {
    const reach = reachOf(tableSpread(view, face, 'most'));
    let quantity = leastQuantity(view.state.bid, face);
    if (quantity > top) return [];
    while (reach(quantity + 1) >= COMFORTABLE) quantity++;
    return [{ quantity, face, chance: reach(quantity) }];
  });
}

/** Plays the plain odds: the move that its own hand makes least likely to lose. It reads and misleads nobody. */
export const casual: Bot = (view, random) => {
  const { turn, state } = view;
  const tieBreak = (): number => random() * 1e-9;
  const raise = best(
    raises(view),
    ({ quantity, chance }) => chance + (chance >= COMFORTABLE ? quantity : 0) + tieBreak(),
  );
  const bluffRisk = state.bid && !provedByHand(view, state.bid) ? chanceBidHolds(view, state.bid) : Infinity;
  const spotOnRisk = state.bid ? 1 - chanceSpotOn(view, state.bid) : Infinity;
  if (raise && (1 - raise.chance) * CALLED < Math.min(bluffRisk, spotOnRisk)) {
    return bidMove(view, raise, raise.chance * random());
  }
  return { type: bluffRisk <= spotOnRisk ? 'CallBluff' : 'CallSpotOn', turn };
};
