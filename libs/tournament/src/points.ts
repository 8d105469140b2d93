import type { RoundTable } from './tournament.js';

/** For each player of a game that has no ranks, if they took part. */
const POINTS_WITHOUT_RANKS = 50;

export const pointsForRanks = (ranks: readonly number[]): number[] =>
  ranks.map((own) => {
    const below = ranks.filter((rank) => rank > own).length;
    const level = ranks.filter((rank) => rank === own).length - 1;
    return Math.round((100 * below + 50 * level) / (ranks.length - 1));
  });

/** By seat. Null until the game has ended. */
export function pointsAt({ playerIds, result }: RoundTable): number[] | null {
  if (!result) return null;
  if (result.ranks) return pointsForRanks(result.ranks);
  return playerIds.map((playerId) => (result.noShows.includes(playerId) ? 0 : POINTS_WITHOUT_RANKS));
}
