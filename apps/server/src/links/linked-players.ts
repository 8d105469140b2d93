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
const isCrowded = (hash: Prisma.Sql): Prisma.Sql => Prisma.sql`exists (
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

/** For each of these players: which of the others named are linked to them, and how. Without any, of each other. */
export async function linksAmong(
  database: Transaction,
  wanted: readonly { readonly playerId: string; readonly otherIds?: readonly string[] }[],
): Promise<Map<string, Map<string, LinkKind>>> {
  const links = new Map<string, Map<string, LinkKind>>();
  if (wanted.length === 0) return links;
  const since = sightingCutOff();
  const json = JSON.stringify(
    wanted.map(({ playerId, otherIds }) => ({ id: playerId, others: otherIds && [...new Set(otherIds)] })),
  );
  // The crowds are set aside first, so that the work does not grow with them.
  const rows = await database.$queryRaw<{ id: string; otherId: string; kind: LinkKind }[]>`
    with own as materialized (
      select id, others, hash, kind from json_to_recordset(${json}::json) as wanted (id uuid, others uuid[])
      join core.sightings on player_id = id and last_seen_at > ${since}::timestamptz
    ), telling as materialized (
      select hash from (select distinct hash, kind from own) used
      where kind = 'device' or not ${isCrowded(Prisma.sql`used.hash`)}
    )
    select id, theirs.player_id as "otherId", min(own.kind) as kind
    from own join telling using (hash) join core.sightings theirs using (hash)
    where theirs.last_seen_at > ${since}::timestamptz and coalesce(
      theirs.player_id = any (others), theirs.player_id <> id and theirs.player_id in (select id from own))
    group by 1, 2 order by 1, 2`;
  for (const { id, otherId, kind } of rows)
    links.set(id, (links.get(id) ?? new Map<string, LinkKind>()).set(otherId, kind));
  return links;
}
