import {
  notFound,
  type Delivery,
  type DeliveryList,
  type DeliveryQuery,
  type Refusal,
  type Webhook,
  type WebhookList,
} from '@bluffhouse/contracts';
import type { Database, Webhook as WebhookRow, WebhookDelivery } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { PAGE_SIZE } from '../../moderation/paging.js';
import { Resources } from '../../platform/resources.js';
import { TEST_TYPE } from './chat-words.js';

export const webhookNotFound = (): Refusal => notFound('webhook-not-found', 'There is no such webhook.');

export async function findWebhook(database: Database, id: string): Promise<WebhookRow> {
  const hook = await database.webhook.findUnique({ where: { id } });
  if (!hook) throw webhookNotFound();
  return hook;
}

export const countFailingWebhooks = ({ webhook }: Database): Promise<number> =>
  webhook.count({ where: { failingSince: { not: null } } });

export const viewDelivery = (row: WebhookDelivery & { readonly item: { readonly type: string } | null }): Delivery => ({
  id: row.id,
  itemId: row.itemId,
  type: row.item?.type ?? TEST_TYPE,
  status: row.status as Delivery['status'],
  createdAt: row.createdAt.toISOString(),
  attempts: row.attempts,
  attemptedAt: row.attemptedAt?.toISOString() ?? null,
  answer: row.answer,
  failure: row.failure as Delivery['failure'],
  dueAt: row.status === 'waiting' ? row.dueAt.toISOString() : null,
});

export class ListWebhooks extends Query<WebhookList> {}

@QueryHandler(ListWebhooks)
export class ListWebhooksHandler implements IQueryHandler<ListWebhooks> {
  constructor(private readonly resources: Resources) {}

  async execute(): Promise<WebhookList> {
    const { webhook, webhookDelivery } = this.resources.database;
    const where = { status: { in: ['waiting', 'failed'] }, itemId: { not: null } };
    const [rows, counts] = await Promise.all([
      webhook.findMany({ orderBy: [{ createdAt: 'asc' }, { id: 'asc' }] }),
      webhookDelivery.groupBy({ by: ['webhookId', 'status'], where, _count: true }),
    ]);
    const countOf = (id: string, status: Delivery['status']): number =>
      counts.find((each) => each.webhookId === id && each.status === status)?._count ?? 0;
    const webhooks = rows.map(({ id, url, types, format, createdAt, paused, failingSince }): Webhook => ({
      id,
      url,
      types: types.length > 0 ? (types as Webhook['types']) : null,
      format: format as Webhook['format'],
      createdAt: createdAt.toISOString(),
      paused,
      failingSince: failingSince?.toISOString() ?? null,
      waiting: countOf(id, 'waiting'),
      failed: countOf(id, 'failed'),
    }));
    return { webhooks };
  }
}

export class ListDeliveries extends Query<DeliveryList> {
  constructor(
    readonly webhookId: string,
    readonly query: DeliveryQuery,
  ) {
    super();
  }
}

@QueryHandler(ListDeliveries)
export class ListDeliveriesHandler implements IQueryHandler<ListDeliveries> {
  constructor(private readonly resources: Resources) {}

  async execute({ webhookId, query: { status, cursor } }: ListDeliveries): Promise<DeliveryList> {
    const { database } = this.resources;
    await findWebhook(database, webhookId);
    const found = await database.webhookDelivery.findMany({
      where: { webhookId, status, ...(cursor && { sequence: { lt: BigInt(cursor) } }) },
      include: { item: { select: { type: true } } },
      orderBy: { sequence: 'desc' },
      take: PAGE_SIZE + 1,
    });
    const next = found.length > PAGE_SIZE ? String(found[PAGE_SIZE - 1]?.sequence) : null;
    return { deliveries: found.slice(0, PAGE_SIZE).map(viewDelivery), next };
  }
}
