import { STARTING_RATING } from '@bluffhouse/contracts';
import type { Database } from '@bluffhouse/db';

/** Reads these players' ratings from the stats, which may lag a moment behind their last game. */
export async function currentRatings(
  { statPlayer }: Database,
  playerIds: string[],
): Promise<(playerId: string, game: string) => number> {
  const select = { playerId: true, game: true, rating: true };
  const rows = await statPlayer.findMany({ where: { playerId: { in: playerIds } }, select });
  const ratings = new Map(rows.map(({ playerId, game, rating }) => [`${playerId} ${game}`, rating]));
  return (playerId, game) => ratings.get(`${playerId} ${game}`) ?? STARTING_RATING;
}
