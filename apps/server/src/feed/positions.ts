import type { Database, Transaction } from '@bluffhouse/db';

const PLACED_AT_ONCE = 5000;

/** Gives committed items their positions, without which nobody is served them. True if more may be waiting. */
export async function placeItems(database: Database): Promise<boolean> {
  const [{ placed }] = await database.$queryRaw<[{ placed: number }]>`
    select core.place_feed_items(${PLACED_AT_ONCE}::int) as placed`;
  return placed === PLACED_AT_ONCE;
}

export async function lastPosition(database: Transaction): Promise<bigint> {
  return (await database.feedItem.aggregate({ _max: { position: true } }))._max.position ?? 0n;
}

/** False only for a position that no feed can have given out yet. One from before a restore may be past the last item. */
export async function isPossiblePosition(database: Database, position: bigint): Promise<boolean> {
  const [{ isPossible }] = await database.$queryRaw<[{ isPossible: boolean }]>`
    select ${position}::bigint <= greatest(max(position), extract(epoch from now()) * 1000000) as "isPossible"
    from core.feed_items`;
  return isPossible;
}
