// Evidence is a product of factors whose mean is at most 1 for honest players. By Ville's inequality, the chance that
// such a product ever reaches T is at most 1/T. docs/fair-play.md has the argument.
import { sum } from '../sum.js';

/** Logarithms are kept in whole ten-thousandths of a power of ten, always rounded in the players' favour. */
const UNIT = 10_000;
/** A pair is flagged at evidence that at most one honest pair in this many ever shows. */
export const FLAG_ONE_IN = 1_000_000;
export const FLAG_STRENGTH = UNIT * Math.round(Math.log10(FLAG_ONE_IN));
/** Beyond this, the odds would not fit in a number. */
const MOST_STRENGTH = UNIT * 300;

/** Guesses at the share of their openings in which a pair looks. Each has a product of its own. */
const LOOK_RATES = [0.1, 0.25, 0.5, 0.9];
/** The share of the bound that is set aside for leaving out games that have not ended. */
const SPARED_FOR_OPEN_GAMES = 0.01;

/** For each guess: the logarithm of its product. */
export type Sums = readonly number[];
export const NO_SUMS: Sums = LOOK_RATES.map(() => 0);

export const sumsOfMove = (ratio: number): Sums =>
  LOOK_RATES.map((rate) => Math.floor(UNIT * Math.log10(1 - rate + rate * ratio)));

export const addSums = (a: Sums, b: Sums): Sums => a.map((each, guess) => each + (b[guess] ?? 0));

/**
 * What it costs to leave out a pair's `open` games, when `ended` have ended. Which games end first may depend on the
 * dice, so each set that could be left out has its own share of the bound: the n-th game weighs 1 / (100 n (n + 1)).
 */
export function discountFor(ended: number, open: number): number {
  const games = ended + open;
  return open * Math.ceil(UNIT * Math.log10((games * (games + 1)) / SPARED_FOR_OPEN_GAMES));
}

/** The logarithm of the mean of the products, less the discount. Evidence that speaks for the pair gives 0. */
export function strengthOf(sums: Sums, discount: number): number {
  const top = Math.max(...sums);
  const mean = sum(sums.map((each) => 10 ** ((each - top) / UNIT))) / sums.length;
  const strength = top + Math.floor(UNIT * Math.log10(mean / Math.exp(SPARED_FOR_OPEN_GAMES))) - discount;
  return Math.min(MOST_STRENGTH, Math.max(0, strength));
}

/** At most one honest pair in this many ever reaches `strength`. */
export const oneIn = (strength: number): number => Math.floor(10 ** (strength / UNIT));
