import { soleHolder, type Inheritance, type Outcome } from '@bluffhouse/engine';
import { seatsWithDice } from '../dice.js';
import type { DiceEvent } from '../events.js';

type Inherited = DiceEvent<'CupsHandedOut'>['data'];

/** What a game hands on to the next, by player id, since seats change between games. */
export interface Carry {
  /** Who was sole last, if the game was Snyd. */
  readonly lastId: string | null;
  readonly buysTheRoundIds: readonly string[];
}

/** The loser keeps their dice, and everyone else gets closer to safety. */
export const allButLoser = (dice: readonly number[], loser: number): number[] =>
  seatsWithDice(dice).filter((seat) => seat !== loser);

const soleLast = (ranks: readonly number[]): number | null => soleHolder(ranks, Math.max(...ranks));

/** Sole last in two games of Snyd running. */
export const earnedBadges = (snyd: boolean, { lastBefore }: Inherited, ranks: readonly number[]): number[] =>
  snyd && lastBefore !== null && lastBefore === soleLast(ranks) ? [lastBefore] : [];

export function carryOver(snyd: boolean, inherited: Inherited, { playerIds, ranks }: Outcome): Carry {
  const last = snyd ? soleLast(ranks) : null;
  const earned = earnedBadges(snyd, inherited, ranks);
  return {
    lastId: playerIds.find((_, seat) => seat === last) ?? null,
    buysTheRoundIds: playerIds.filter((_, seat) => earned.includes(seat)),
  };
}

/** Finds the previous game's players in their new seats. A game of another kind in between breaks the run. */
export function inheritedBadges({ carried, playerIds }: Inheritance<Carry>): Omit<Inherited, 'goldCup'> {
  if (!carried?.fromLastGame) return { buysTheRound: [], lastBefore: null };
  const { lastId, buysTheRoundIds } = carried.carry;
  const lastBefore = playerIds.findIndex((id) => id === lastId);
  return {
    buysTheRound: playerIds.flatMap((id, seat) => (buysTheRoundIds.includes(id) ? [seat] : [])),
    lastBefore: lastBefore < 0 ? null : lastBefore,
  };
}
