import type { Draw } from '@bluffhouse/engine';
import { SIDES } from './dice.js';

// These labels are published in docs/fairness.md, and finished games are checked against them.

export const rollHands = (draw: Draw, round: number, dice: readonly number[]): number[][] =>
  dice.map((count, seat) =>
    new Array<number>(count).fill(0).map((_, index) => draw({ purpose: 'die', round, seat, index }, SIDES) + 1),
  );

export const firstOpener = (draw: Draw, seatCount: number, goldCup: number | null): number =>
  goldCup ?? draw({ purpose: 'opener', round: 1, seat: 0, index: 0 }, seatCount);
