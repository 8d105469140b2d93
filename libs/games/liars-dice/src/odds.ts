import { sum } from '@bluffhouse/engine';
import type { Position } from './bids.js';
import { countOf } from './count.js';
import { FACES } from './dice.js';
import { handKinds, oncePerHandSize, type HandKind } from './hand-kinds.js';
import type { CountingRules } from './options.js';
import type { Claim } from './schemas.js';

/** By count: the chance of exactly that count. */
export type Spread = readonly number[];
export type Measure = 'least' | 'most';
/** The chance of reaching a count. */
export type Reach = (count: number) => number;

export const certainly = (count: number): Spread => [...new Array<number>(count).fill(0), 1];

/** The spread of two independent counts taken together. */
export function addSpreads(a: Spread, b: Spread): Spread {
  const total = new Array<number>(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) {
    const chance = a[i] ?? 0;
    if (chance === 0) continue;
    for (let j = 0; j < b.length; j++) total[i + j] = (total[i + j] ?? 0) + chance * (b[j] ?? 0);
  }
  return total;
}

/** What one hidden hand counts as `face`, given the chance of each kind. */
export function spreadOf(
  kinds: readonly HandKind[],
  chances: readonly number[],
  face: number,
  measure: Measure,
): Spread {
  const spread: number[] = [];
  kinds.forEach((kind, index) => {
    const count = kind[measure][face - 1] ?? 0;
    while (spread.length <= count) spread.push(0);
    spread[count] = (spread[count] ?? 0) + (chances[index] ?? 0);
  });
  return spread;
}

const plainSpreads = oncePerHandSize((size, rules) => {
  const kinds = handKinds(size, rules);
  const chances = kinds.map((kind) => kind.chance);
  const byFace = (measure: Measure): Spread[] => FACES.map((face) => spreadOf(kinds, chances, face, measure));
  return { least: byFace('least'), most: byFace('most') };
});

/** What hidden hands of these sizes count as `face` together, going by the dice alone. */
export const hiddenSpread = (sizes: readonly number[], face: number, rules: CountingRules, measure: Measure): Spread =>
  sizes.reduce((total, size) => addSpreads(total, plainSpreads(size, rules)[measure][face - 1] ?? [1]), certainly(0));

/** Turns a spread into the chance of reaching any count: exactly 1 where that is certain, and 0 where impossible. */
export function reachOf(spread: Spread): Reach {
  const floor = spread.findIndex((chance) => chance > 0);
  const tails = [...spread];
  for (let count = tails.length - 2; count >= 0; count--) tails[count] = (tails[count] ?? 0) + (tails[count + 1] ?? 0);
  return (count) => (count <= floor ? 1 : Math.min(1, tails[count] ?? 0));
}

/**
 * The chance that some choice of pairs gives `quantity`. Pairs add two at a time, so that takes a least count of the
 * same parity that is no higher, less the cases where even the most falls short.
 */
export function exactChance(least: Spread, most: Spread, quantity: number): number {
  const inStep = (spread: Spread, upTo: number): number =>
    sum(spread.filter((_, count) => count <= upTo && (quantity - count) % 2 === 0));
  return Math.min(1, Math.max(0, inStep(least, quantity) - inStep(most, quantity - 1)));
}

/** What the whole table counts as `face`, for someone who sees only the hand in their view. */
export function tableSpread({ options, state, you }: Position, face: number, measure: Measure): Spread {
  const hidden = state.dice.filter((_, seat) => seat !== you || state.hand.length === 0);
  const own = countOf([state.hand], face, options)[measure];
  return addSpreads(certainly(own), hiddenSpread(hidden, face, options, measure));
}

/** The chance that `bid` would survive a call of bluff, from the viewer's own hand under the table's rules. */
export const chanceBidHolds = (position: Position, { quantity, face }: Claim): number =>
  reachOf(tableSpread(position, face, 'most'))(quantity);

/** The chance that a call of spot on against `bid` would be right. */
export const chanceSpotOn = (position: Position, { quantity, face }: Claim): number =>
  exactChance(tableSpread(position, face, 'least'), tableSpread(position, face, 'most'), quantity);
