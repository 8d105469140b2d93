// What the pages need of rulings. It stands apart from their schemas, which would bring zod into a page.
import { WHOLE_GAME, type Ruling } from '@bluffhouse/contracts';
import type { RoundRuling } from './game.js';

/** A disqualification has one spelling, so that two which mean the same are equal: `seat` for one, sorted `seats` for more. */
export function disqualifying(seats: readonly number[]): Ruling {
  const outcome = 'disqualify';
  return seats.length === 1 ? { outcome, seat: seats[0] } : { outcome, seats: seats.toSorted((a, b) => a - b) };
}

/** Why a second ruling was made. Staff can take back one on the whole game without an appeal. */
export const secondHearing = ({ round }: Pick<RoundRuling, 'round'>): string =>
  round === WHOLE_GAME ? 'review' : 'appeal';
