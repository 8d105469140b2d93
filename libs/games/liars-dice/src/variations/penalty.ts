import type { Options } from '../options.js';

/** It falls on the round's loser, also in Snyd, where the loser is the one who keeps their dice. */
export const penalizedSeat = ({ penalty }: Options, loser: number | null): number | null =>
  penalty === null ? null : loser;

export const penaltiesAfter = (penalties: readonly number[], penalized: number | null): number[] =>
  penalties.map((owed, seat) => (seat === penalized ? owed + 1 : owed));
