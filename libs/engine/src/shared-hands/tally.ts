import type { Side } from './evidence.js';
import { addSums, NO_SUMS, strengthOf, type Sums } from './strength.js';

/** The evidence of a run of one pair's games. */
export interface Tally {
  readonly games: number;
  readonly sums: Sums;
  /** The greatest strength that it had at the end of any game. */
  readonly peak: number;
}

export const EMPTY_TALLY: Tally = { games: 0, sums: NO_SUMS, peak: 0 };

/** A round has one opener, so the two sides of a pair never have a factor for the same deal, and multiply freely. */
export function tallyGame(before: Tally, sides: readonly Side[], discount: number): Tally {
  const sums = sides.reduce((total, side) => addSums(total, side.sums), before.sums);
  return { games: before.games + 1, sums, peak: Math.max(before.peak, strengthOf(sums, discount)) };
}
