import { ALL_GAMES, findGame } from '@bluffhouse/catalog';
import { gameResultSchema, type HistoryQuery } from '@bluffhouse/contracts';
import type { Database } from '@bluffhouse/db';
import { DAY_MS } from '../platform/time.js';
import type { EndedGame } from './fold/ended-game.js';

const END_OF_TIME = Date.UTC(9999, 0);

/** Games before this place come next. */
function upperBound({ cursor, to }: HistoryQuery): [time: number, sequence: number] {
  const afterLast = to === undefined ? END_OF_TIME : Date.parse(to) + (to.includes('T') ? 1 : DAY_MS);
  const [time = Infinity, sequence = 0] = cursor?.split('-').map(Number) ?? [];
  return time < afterLast ? [time, sequence] : [afterLast, 0];
}

/**
 * One page of the games of `playerId` that `viewerId` may know of: the public ones, and those that both were in.
 * Each mix of game, result and visibility is one range of the history's key, and no more than a page is read of each.
 */
export async function findGames(
  database: Database,
  playerId: string,
  viewerId: string | null,
  query: HistoryQuery,
): Promise<{ games: EndedGame[]; next: string | null }> {
  const { game, result, opponent = playerId, from, limit } = query;
  const kinds = game === undefined ? ALL_GAMES.map(({ id }) => id) : [findGame(game).id];
  const results = result ? [result] : gameResultSchema.options;
  const [time, sequence] = upperBound(query);
  // Private games need both the viewer and the opponent. The key finds one of them, and a look-up checks the other.
  const [keyed, checked] = viewerId === playerId ? [opponent, opponent] : [viewerId, opponent];
  const rows = await database.$queryRaw<EndedGame[]>`
    select g.sequence, g.id, g.game, g.status, g.is_public as "isPublic", g.rated, g.ended_at as "endedAt",
      g.rounds, g.seconds, g.variations, g.seats
    from (
      select found.*
      from unnest(${kinds}::text[]) kind, unnest(${results}::text[]) outcome,
        (values (true, ${opponent}::uuid), (false, ${keyed}::uuid)) side (is_public, with_id),
        lateral (
          select h.ended_at, h.sequence from read.stat_history h
          where h.player_id = ${playerId}::uuid and h.with_id = side.with_id and h.game = kind and h.result = outcome
            and h.is_public = side.is_public and h.ended_at >= ${new Date(from ?? 0)}::timestamptz
            and (h.ended_at, h.sequence) < (${new Date(time)}::timestamptz, ${sequence}::integer)
            and (${checked}::uuid in (h.with_id, h.player_id) or (
              select true from read.stat_history o
              where (o.player_id, o.with_id, o.game, o.result, o.is_public, o.ended_at, o.sequence) =
                (h.player_id, ${checked}::uuid, h.game, h.result, h.is_public, h.ended_at, h.sequence)))
          order by h.ended_at desc, h.sequence desc limit ${limit + 1}
        ) found
      order by found.ended_at desc, found.sequence desc limit ${limit + 1}
    ) page join read.stat_games g using (sequence)
    order by page.ended_at desc, page.sequence desc`;
  const games = rows.slice(0, limit);
  const last = rows.length > limit && games.at(-1);
  return { games, next: last ? `${last.endedAt.getTime()}-${last.sequence}` : null };
}
