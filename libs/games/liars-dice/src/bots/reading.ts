import { sum } from '@bluffhouse/engine';
import { leastQuantity } from '../bids.js';
import { FACES, STARTING_DICE } from '../dice.js';
import { handKinds, type HandKind } from '../hand-kinds.js';
import { hiddenSpread, reachOf, type Reach } from '../odds.js';
import { EMPTY_RECORD } from '../records.js';
import type { Claim } from '../schemas.js';
import type { SeatView } from './moves.js';

/** The share of a stranger's bids that say nothing about their hand, and how many bids that guess is worth. */
const USUAL_DECEIT = 0.25;
const GUESS_WEIGHT = 6;
/** How often even an honest player is pushed onto a face that they lack, relative to picking faces blindly. */
const FORCED_SHARE = 0.15;
/** How much likelier an honest player is to name a face for each further die that they hold of it. */
const PULL_PER_DIE = 6;
const PULLS = Array.from({ length: 12 }, (_, count) => PULL_PER_DIE ** count);
/** Earlier bids add little, and cost time at a long table. */
const BIDS_READ = 3;

/** A belief about one hidden hand: the chance of each kind. */
export interface Reading {
  readonly kinds: readonly HandKind[];
  readonly chances: readonly number[];
}

/** By face, from index 0: the plain odds of what all hands but `seat`'s count together. */
export function plainReaches({ state, options }: SeatView, seat: number): Reach[] {
  const sizes = state.dice.filter((_, other) => other !== seat);
  return FACES.map((face) => reachOf(hiddenSpread(sizes, face, options, 'most')));
}

/** The share of a seat's bids that ignore its hand, judged by how often it was caught naming a face that it lacked. */
export function deceitOf({ state, options }: SeatView, seat: number): number {
  const { bids, emptyHanded } = state.records[seat] ?? EMPTY_RECORD;
  const typicalSize = (STARTING_DICE + (state.dice[seat] ?? 0)) / 2;
  const blindRate = (options.wildOnes ? 4 / 6 : 5 / 6) ** typicalSize;
  const deceitful = (emptyHanded / blindRate - FORCED_SHARE * bids) / (1 - FORCED_SHARE);
  return Math.min(0.95, Math.max(0.1, (deceitful + USUAL_DECEIT * GUESS_WEIGHT) / (bids + GUESS_WEIGHT)));
}

/** For each kind of hand: how well it explains an honest player's choice of `bid` over the other raises. */
function honestFits(kinds: readonly HandKind[], bid: Claim, before: Claim | null, reach: Reach): number[] {
  const ease = FACES.map((face) => (leastQuantity(before, face) <= bid.quantity ? PULL_PER_DIE : 1));
  return kinds.map(({ most }) => {
    let allPulls = 0;
    for (let face = 0; face < most.length; face++) allPulls += (ease[face] ?? 0) * (PULLS[most[face] ?? 0] ?? 0);
    const held = most[bid.face - 1] ?? 0;
    return ((PULLS[held] ?? 0) / allPulls) * (0.05 + reach(bid.quantity - held));
  });
}

/** Updates the plain odds of a seat's hand by Bayes' rule, with each of its latest bids in this round. */
export function readSeat(view: SeatView, seat: number): Reading {
  const { state, options } = view;
  const kinds = handKinds(state.dice[seat] ?? 0, options);
  const otherSizes = state.dice.filter((_, other) => other !== seat);
  const deceit = deceitOf(view, seat);
  const own = [...state.bids.entries()].filter(([, bid]) => bid.seat === seat && !bid.auto);
  let chances = kinds.map((kind) => kind.chance);
  for (const [index, bid] of own.slice(-BIDS_READ)) {
    const reach = reachOf(hiddenSpread(otherSizes, bid.face, options, 'most'));
    const fits = honestFits(kinds, bid, state.bids[index - 1] ?? null, reach);
    const meanFit = sum(chances.map((chance, kind) => chance * (fits[kind] ?? 0)));
    chances = chances.map((chance, kind) => chance * (deceit + ((1 - deceit) * (fits[kind] ?? 0)) / meanFit));
  }
  return { kinds, chances };
}
