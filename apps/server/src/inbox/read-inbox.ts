import { INBOX_PAGE_SIZE, type InboxCount, type InboxItem, type InboxPage } from '@bluffhouse/contracts';
import type { Database, InboxItem as Row } from '@bluffhouse/db';
import type { Lookups } from '@bluffhouse/engine';
import { Command, CommandHandler, Query, QueryHandler, type ICommandHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { Resources } from '../platform/resources.js';
import { hidingStrangers } from '../texts/hidden-names.js';
import { Texts } from '../texts/texts.js';

export const countUnread = ({ inboxItem }: Database, playerId: string): Promise<number> =>
  inboxItem.count({ where: { playerId, readAt: null } });

const viewItem = (row: Row, { nameOf, readText }: Lookups): InboxItem =>
  ({
    id: row.id,
    kind: row.kind,
    at: row.createdAt.toISOString(),
    read: row.readAt !== null,
    about: row.aboutIds.map((playerId) => ({ playerId, name: nameOf(playerId) })),
    text: row.textId && readText(row.textId),
    facts: row.facts,
  }) as InboxItem;

export class ListInbox extends Query<InboxPage> {
  constructor(
    readonly playerId: string,
    readonly cursor?: string,
  ) {
    super();
  }
}

@QueryHandler(ListInbox)
export class ListInboxHandler implements IQueryHandler<ListInbox> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, cursor }: ListInbox): Promise<InboxPage> {
    const { database } = this.resources;
    const found = await database.inboxItem.findMany({
      where: { playerId, ...(cursor && { sequence: { lt: BigInt(cursor) } }) },
      orderBy: { sequence: 'desc' },
      take: INBOX_PAGE_SIZE + 1,
    });
    const rows = found.slice(0, INBOX_PAGE_SIZE);
    const hiding = await hidingStrangers(
      database,
      playerId,
      rows.flatMap(({ aboutIds }) => aboutIds),
    );
    return {
      // It comes unasked, from tables with and without the word filter.
      items: await this.texts.join({ wordFilter: true, readerId: playerId }, ({ nameOf, readText }) =>
        rows.map((row) => viewItem(row, { nameOf: hiding(nameOf), readText })),
      ),
      next: found.length > rows.length ? String(rows.at(-1)?.sequence) : null,
      unread: await countUnread(database, playerId),
    };
  }
}

export class CountUnread extends Query<InboxCount> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(CountUnread)
export class CountUnreadHandler implements IQueryHandler<CountUnread> {
  constructor(private readonly resources: Resources) {}

  async execute({ playerId }: CountUnread): Promise<InboxCount> {
    return { unread: await countUnread(this.resources.database, playerId) };
  }
}

export class MarkRead extends Command<InboxCount> {
  constructor(
    readonly playerId: string,
    readonly ids?: string[],
  ) {
    super();
  }
}

@CommandHandler(MarkRead)
export class MarkReadHandler implements ICommandHandler<MarkRead> {
  constructor(
    private readonly resources: Resources,
    private readonly cluster: ClusterBus,
  ) {}

  async execute({ playerId, ids }: MarkRead): Promise<InboxCount> {
    const { database } = this.resources;
    const where = { playerId, readAt: null, ...(ids && { id: { in: ids } }) };
    const { count } = await database.inboxItem.updateMany({ where, data: { readAt: new Date() } });
    if (count > 0) await this.cluster.send('inbox', playerId);
    return { unread: await countUnread(database, playerId) };
  }
}
