import { ALL_GAMES } from '@bluffhouse/catalog';
import { gameResultSchema } from '@bluffhouse/contracts';
import type { Database } from '@bluffhouse/db';
import { inForce } from '../http/auth/in-force.js';
import { DAY_MS } from '../platform/time.js';

const RECENT = { games: 50, days: 30 };

export interface Met {
  readonly playerId: string;
  readonly game: string;
  readonly at: Date;
}

/** The people in a player's recent games, the latest first, but for the erased, the banned and those they have blocked. */
export async function recentTablemates(database: Database, playerId: string): Promise<Met[]> {
  const since = new Date(Date.now() - RECENT.days * DAY_MS);
  // Each combination is one short range of the history's key.
  const met = await database.$queryRaw<Met[]>`
    with recent as (
      select sequence from
        unnest(${ALL_GAMES.map(({ id }) => id)}::text[]) kind, unnest(${gameResultSchema.options}::text[]) outcome,
        unnest(array[true, false]) listed, lateral (
          select sequence, ended_at from read.stat_history
          where (player_id, with_id, game, result, is_public) = (${playerId}::uuid, ${playerId}::uuid, kind, outcome, listed)
            and ended_at > ${since}::timestamptz
          order by ended_at desc limit ${RECENT.games}) latest
      order by ended_at desc limit ${RECENT.games})
    select * from (
      select distinct on (1) seat ->> 'playerId' as "playerId", game, ended_at as at
      from recent join read.stat_games using (sequence), jsonb_array_elements(seats) seat
      order by 1, ended_at desc
    ) people order by at desc, 1`;
  const id = { in: met.map((each) => each.playerId), not: playerId };
  const [people, blocks] = await Promise.all([
    database.player.findMany({
      where: { id, ownerId: null, sanctions: { none: inForce('ban') } },
      select: { id: true },
    }),
    database.block.findMany({ where: { playerId, blockedId: id } }),
  ]);
  const listed = new Set(people.map((person) => person.id));
  for (const { blockedId } of blocks) listed.delete(blockedId);
  return met.filter((each) => listed.has(each.playerId));
}
