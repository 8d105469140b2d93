import { ratingChangeOf, type EndedSeat } from './ended-game.js';

/** Any number of opponents up to seven divides it, so shares are whole and add up exactly. */
export const SHARES_PER_POINT = 420;

/**
 * By seat: whom a player's change of rating came from. A gain is shared equally among those whom they beat, and a loss
 * among those who beat them. If there are none, as in a draw, it is shared among all the others.
 */
export function ratingSharesOf(seats: readonly EndedSeat[], own: EndedSeat): number[] {
  const points = ratingChangeOf(own) ?? 0;
  const others = seats.filter((seat) => seat !== own);
  const causes = others.filter(({ rank }) => points * (Number(rank) - Number(own.rank)) > 0);
  const sharing = causes.length > 0 ? causes : others;
  return seats.map((seat) => (sharing.includes(seat) ? Math.round((points * SHARES_PER_POINT) / sharing.length) : 0));
}
