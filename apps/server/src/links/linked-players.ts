import { CROWD_SIZE, type LinkKind } from '@bluffhouse/contracts';
import { Prisma, type Transaction } from '@bluffhouse/db';
import { sightingCutOff } from './sightings.js';

export interface Link {
  readonly playerId: string;
  /** The stronger, if they share both. */
  readonly kind: LinkKind;
  readonly lastSeenAt: Date;
}

/** Whether so many players use a network, as at a school or behind a proxy, that sharing it says nothing. */
export const isCrowded = (hash: Prisma.Sql): Prisma.Sql => Prisma.sql`exists (
  select from core.sightings crowd where crowd.hash = ${hash} and crowd.last_seen_at > ${sightingCutOff()}::timestamptz
  order by crowd.last_seen_at offset ${CROWD_SIZE} limit 1)`;

/** Who else has used a player's devices and networks: those of a device first, and then the latest. */
export async function linksOf(database: Transaction, playerId: string): Promise<{ links: Link[]; crowded: boolean }> {
  const since = sightingCutOff();
  const own = await database.$queryRaw<{ hash: string; crowded: boolean }[]>`
    select hash, kind = 'network' and ${isCrowded(Prisma.sql`own.hash`)} as crowded
    from core.sightings own where player_id = ${playerId}::uuid and last_seen_at > ${since}::timestamptz`;
  const telling = own.flatMap(({ hash, crowded }) => (crowded ? [] : [hash]));
  const links = await database.$queryRaw<Link[]>`
    select * from (
      select distinct on (player_id) player_id as "playerId", kind, last_seen_at as "lastSeenAt"
      from unnest(${telling}::text[]) own (hash), lateral (
        select * from core.sightings
        where hash = own.hash and player_id <> ${playerId}::uuid and last_seen_at > ${since}::timestamptz
        order by last_seen_at desc limit ${CROWD_SIZE}) theirs
      order by player_id, kind, last_seen_at desc
    ) links order by kind, "lastSeenAt" desc`;
  return { links, crowded: telling.length < own.length };
}
