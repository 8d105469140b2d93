const FIRST_RANGE = 100;
const STEP = { points: 50, ms: 5000 };
const ANYONE_AFTER_MS = 60_000;
/** How many of the next higher ratings each player is tried against, which bounds a round's work. */
const NEIGHBOURS = 20;

export interface Waiter {
  readonly playerId: string;
  readonly rating: number;
  readonly waitedMs: number;
}

export type Pair = readonly [Waiter, Waiter];

/** Whether two players may meet: `last` only if neither has anyone else. */
export type Fit = 'good' | 'last' | 'never';

/** How far from their own an opponent's rating may be, for someone who has waited so long. */
export const rangeAfter = (waitedMs: number): number =>
  waitedMs >= ANYONE_AFTER_MS ? Infinity : FIRST_RANGE + STEP.points * Math.floor(Math.max(0, waitedMs) / STEP.ms);

const gapOf = ([a, b]: Pair): number => Math.abs(a.rating - b.rating);
const waitOf = ([a, b]: Pair): number => a.waitedMs + b.waitedMs;

/** The pairs in which each is within the other's range: the nearest first, and then those who have waited longest. */
export function pairsInRange(waiters: readonly Waiter[]): Pair[] {
  const byRating = waiters.toSorted((a, b) => a.rating - b.rating || b.waitedMs - a.waitedMs);
  return byRating
    .flatMap((a, index) => byRating.slice(index + 1, index + 1 + NEIGHBOURS).map((b): Pair => [a, b]))
    .filter((pair) => pair.every(({ waitedMs }) => gapOf(pair) <= rangeAfter(waitedMs)))
    .sort((one, other) => gapOf(one) - gapOf(other) || waitOf(other) - waitOf(one));
}

/** Takes pairs in their order, and nobody twice. */
export function choosePairs(candidates: readonly Pair[], fitOf: (pair: Pair) => Fit): Pair[] {
  const taken = new Set<string>();
  const chosen: Pair[] = [];
  for (const fit of ['good', 'last']) {
    for (const pair of candidates) {
      if (pair.some(({ playerId }) => taken.has(playerId)) || fitOf(pair) !== fit) continue;
      for (const { playerId } of pair) taken.add(playerId);
      chosen.push(pair);
    }
  }
  return chosen;
}
