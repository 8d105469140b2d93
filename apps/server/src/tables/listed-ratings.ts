import { mayPlayRated } from '../http/auth/in-force.js';
import { logFailure } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import { currentRatings } from './current-ratings.js';
import type { ListedGame } from './live-games.projection.js';

/** By the id of each table that is rated, or would be if it started now: the ratings that may be shown, by seat. */
export async function listedRatings(
  { database, logger }: Resources,
  games: readonly ListedGame[],
): Promise<Map<string, (number | null)[]>> {
  const candidates = games.filter(({ rated, seats }) => rated && seats.every(({ bot }) => !bot));
  if (candidates.length === 0) return new Map();
  const id = { in: candidates.flatMap(({ seats }) => seats.map(({ playerId }) => playerId)) };
  const accounts = await database.player.findMany({
    where: { id, ...mayPlayRated() },
    select: { id: true, pageHidden: true },
  });
  const isShown = new Map(accounts.map((account) => [account.id, !account.pageHidden]));
  const rated = candidates.filter(
    ({ status, seats }) => status !== 'lobby' || seats.every(({ playerId }) => isShown.has(playerId)),
  );
  if (rated.length === 0) return new Map();
  // People must find a table even while the stats cannot be read.
  const ratingOf = await currentRatings(database, [...isShown.keys()]).catch((error: unknown) =>
    logFailure(logger, "The lobby's ratings cannot be read", error),
  );
  const shownAt = ({ game, seats }: ListedGame): (number | null)[] =>
    seats.map(({ playerId }) => (ratingOf && isShown.get(playerId) ? ratingOf(playerId, game) : null));
  return new Map(rated.map((game) => [game.id, shownAt(game)]));
}
