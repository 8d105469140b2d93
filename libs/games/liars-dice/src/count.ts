import type { Hand } from './dice.js';
import type { CountingRules } from './options.js';
import type { CountReason } from './schemas.js';
import { countsBetween, pairedDice } from './variations/doubles.js';
import { isStraight } from './variations/straights-wild.js';
import { isWildOne } from './variations/wild-ones.js';

/** For each die of a hand: why it counts as `face`, or null if it does not. */
export function countReasons(hand: Hand, face: number, rules: CountingRules): (CountReason | null)[] {
  if (rules.straightsWild && isStraight(hand)) return hand.map(() => 'straight');
  let paired = rules.doubles ? pairedDice(hand, face) : 0;
  return hand.map((die) => {
    if (die === face) return paired-- > 0 ? 'pair' : 'natural';
    return rules.wildOnes && isWildOne(die, face) ? 'wild-one' : null;
  });
}

export interface Count {
  /** With every pair as two. */
  readonly least: number;
  /** With every pair as four, as against a call of bluff. */
  readonly most: number;
}

export function countOf(hands: readonly Hand[], face: number, rules: CountingRules): Count {
  let least = 0;
  let paired = 0;
  for (const hand of hands) {
    for (const reason of countReasons(hand, face, rules)) {
      if (reason) least++;
      if (reason === 'pair') paired++;
    }
  }
  return { least, most: least + paired };
}

/** Every count that the hands can give for `face`, lowest first. */
export function possibleCounts(hands: readonly Hand[], face: number, rules: CountingRules): number[] {
  const { least, most } = countOf(hands, face, rules);
  return countsBetween(least, most);
}
