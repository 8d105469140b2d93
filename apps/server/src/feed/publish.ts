import type { FeedItemOf, FeedType } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { v5 } from 'uuid';

/** Only a bot of the house's is stored with its name. */
type Unnamed<Data> = Data extends { players: (infer Player)[] }
  ? Omit<Data, 'players'> & { readonly players: readonly (Omit<Player, 'name'> & { readonly name?: string })[] }
  : Data;

export type StoredData<Type extends FeedType> = Unnamed<FeedItemOf<Type>['data']>;

export type NewItem = {
  [Type in FeedType]: {
    readonly type: Type;
    /** Tells it from every other item of its type, such as the id of the event behind it. */
    readonly key: string;
    /** When it happened, if not now. */
    readonly at?: Date | string;
    readonly data: StoredData<Type>;
  };
}[FeedType];

const peopleIn = ({ data }: NewItem): string[] =>
  'players' in data ? data.players.flatMap(({ playerId, name }) => (name === undefined ? playerId : [])) : [];

/**
 * Adds items to the feed, in this order. Call it in the transaction that makes them true, or in a projection's. An item
 * whose type and key are there already is left as it is, so a retry or a rebuild repeats nothing.
 */
export async function publish(transaction: Transaction, items: readonly NewItem[]): Promise<void> {
  if (items.length === 0) return;
  const rows = items.map((item, place) => {
    const { type, key, at = new Date(), data } = item;
    return { place, id: v5(`feed ${type} ${key}`, v5.URL), type, at, data, people: peopleIn(item) };
  });
  await transaction.$executeRaw`
    insert into core.feed_items (id, type, at, data, player_ids)
    select id, type, at, data, people from json_to_recordset(${JSON.stringify(rows)}::json)
      as (place int, id uuid, type text, at timestamptz, data jsonb, people uuid[])
    order by place on conflict (id) do nothing`;
}

/** Tells programs that may have kept a player's name to forget it. */
export async function publishErasure(transaction: Transaction, playerId: string): Promise<void> {
  const isNamed = (await transaction.feedItem.count({ where: { playerIds: { has: playerId } } })) > 0;
  if (isNamed) await publish(transaction, [{ type: 'player.erased', key: playerId, data: { playerId } }]);
}
