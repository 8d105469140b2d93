import type { InboxItemOf, InboxKind } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { notifyOnCommit } from '../cluster/topics.js';

/** Counted for each kind, so that a flood of disputes cannot push out a sanction. */
export const MAX_ITEMS_OF_A_KIND = 100;

export type News = {
  [Kind in InboxKind]: {
    readonly kind: Kind;
    /** The matter that it is about, such as a case's id. */
    readonly key: string;
    readonly facts: InboxItemOf<Kind>['facts'];
    /** Players whose names are to be shown with it. */
    readonly aboutIds?: readonly string[];
    /** A text in `core.texts` that is to be shown with it, and that all who are told may read. */
    readonly textId?: string | null;
  };
}[InboxKind];

/**
 * Puts an item in each player's inbox, and passes over bots and erased players. Call it in the transaction that makes
 * the news true, so that neither is stored without the other; every node hears of it when that commits.
 *
 * A player has one item for each kind and key. The same facts again change nothing, and others take its place, unread.
 */
export async function tell(transaction: Transaction, playerIds: readonly string[], news: News): Promise<void> {
  const { kind, key, facts, aboutIds = [], textId = null } = news;
  // The lock waits for an erasure that is under way, which would otherwise break the foreign key.
  const told = await transaction.$queryRaw<{ playerId: string }[]>`
    insert into core.inbox_items as item (id, player_id, kind, key, facts, about_ids, text_id)
    select gen_random_uuid(), id, ${kind}, ${key}, ${JSON.stringify(facts)}::jsonb, ${aboutIds}::uuid[], ${textId}::uuid
    from core.players where id = any(${playerIds}::uuid[]) order by players.id for key share
    on conflict (key, kind, player_id) do update
      set (id, sequence, facts, about_ids, text_id, created_at, read_at) =
        (excluded.id, excluded.sequence, excluded.facts, excluded.about_ids, excluded.text_id, excluded.created_at, null)
      where item.facts <> excluded.facts
    returning player_id::text as "playerId"`;
  for (const { playerId } of told) {
    await transaction.$executeRaw`
      delete from core.inbox_items where id in (
        select id from core.inbox_items where player_id = ${playerId}::uuid and kind = ${kind}
        order by read_at is null desc, sequence desc offset ${MAX_ITEMS_OF_A_KIND})`;
    await notifyOnCommit(transaction, 'inbox', [playerId]);
  }
}

/** Takes an item out of one player's inbox, or out of everyone's. */
export async function retract(
  transaction: Transaction,
  where: Pick<News, 'kind' | 'key'> & { readonly playerId?: string },
): Promise<void> {
  const items = await transaction.inboxItem.findMany({ where, select: { playerId: true } });
  await transaction.inboxItem.deleteMany({ where });
  for (const { playerId } of items) await notifyOnCommit(transaction, 'inbox', [playerId]);
}
