import { countOf } from './count.js';
import { FACES, SIDES, type Hand } from './dice.js';
import type { CountingRules } from './options.js';

/** All rolls that show the same faces, in whatever order. Five dice have only 252 kinds. */
export interface HandKind {
  /** The chance of rolling it. */
  readonly chance: number;
  /** By face, from index 0: what it counts with every pair as two, and with every pair as four. */
  readonly least: readonly number[];
  readonly most: readonly number[];
}

function sortedHands(size: number): Hand[] {
  if (size === 0) return [[]];
  return sortedHands(size - 1).flatMap((hand) =>
    FACES.filter((face) => face >= (hand.at(-1) ?? 1)).map((face) => [...hand, face]),
  );
}

const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

const orderings = (hand: Hand): number =>
  FACES.reduce((ways, face) => ways / factorial(hand.filter((die) => die === face).length), factorial(hand.length));

export function kindOf(hand: Hand, rules: CountingRules): HandKind {
  const counts = FACES.map((face) => countOf([hand], face, rules));
  return {
    chance: orderings(hand) / SIDES ** hand.length,
    least: counts.map((count) => count.least),
    most: counts.map((count) => count.most),
  };
}

/** Wraps a table that depends only on a hand's size and the rules, so that each of the few there are is built once. */
export function oncePerHandSize<T>(
  build: (size: number, rules: CountingRules) => T,
): (size: number, rules: CountingRules) => T {
  const built = new Map<number, T>();
  return (size, rules) => {
    const key = size * 8 + Number(rules.wildOnes) * 4 + Number(rules.straightsWild) * 2 + Number(rules.doubles);
    const table = built.get(key) ?? build(size, rules);
    built.set(key, table);
    return table;
  };
}

export const handKinds = oncePerHandSize((size, rules): readonly HandKind[] =>
  sortedHands(size).map((hand) => kindOf(hand, rules)),
);
