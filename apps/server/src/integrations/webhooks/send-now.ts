import { randomUUID } from 'node:crypto';
import { againstRules, notFound, type Delivery, type Refusal } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Resources } from '../../platform/resources.js';
import { Sender } from './sender.js';
import { findWebhook, viewDelivery, webhookNotFound } from './webhook-queries.js';

/** A test is sent by the request that asks for it. Should that be cut short, it is due after this long. */
const TEST_DUE_MS = 60_000;

const deliveryNotFound = (): Refusal => notFound('delivery-not-found', 'There is no such delivery.');

type Chosen = { readonly id: string } | { readonly statuses: readonly Delivery['status'][] };

/** Has deliveries tried again at once. A test is sent again only if it is named. */
export function makeDue(transaction: Transaction, webhookId: string, chosen: Chosen): Promise<number> {
  const [id, statuses] = 'id' in chosen ? [chosen.id, []] : [null, chosen.statuses];
  return transaction.$executeRaw`
    update core.webhook_deliveries set status = 'waiting', due_at = created_at
    where webhook_id = ${webhookId}::uuid
      and (id = ${id}::uuid or item_id is not null and status = any(${statuses}::text[]))`;
}

export class TestWebhook extends Command<Delivery> {
  constructor(readonly webhookId: string) {
    super();
  }
}

@CommandHandler(TestWebhook)
export class TestWebhookHandler implements ICommandHandler<TestWebhook> {
  constructor(
    private readonly resources: Resources,
    private readonly sender: Sender,
  ) {}

  async execute({ webhookId }: TestWebhook): Promise<Delivery> {
    const { database } = this.resources;
    const hook = await findWebhook(database, webhookId);
    const [id, dueAt] = [randomUUID(), new Date(Date.now() + TEST_DUE_MS)];
    const delivery = await database.webhookDelivery.create({ data: { id, webhookId, dueAt } });
    await this.sender.attempt(hook, { ...delivery, item: null });
    const tried = await database.webhookDelivery.findUnique({ where: { id } });
    if (!tried) throw webhookNotFound();
    return viewDelivery({ ...tried, item: null });
  }
}

export class RetryDeliveries extends Command<void> {
  constructor(
    readonly webhookId: string,
    /** Without one: all that have not got through. */
    readonly deliveryId?: string,
  ) {
    super();
  }
}

@CommandHandler(RetryDeliveries)
export class RetryDeliveriesHandler implements ICommandHandler<RetryDeliveries> {
  constructor(private readonly resources: Resources) {}

  async execute({ webhookId, deliveryId: id }: RetryDeliveries): Promise<void> {
    const { database } = this.resources;
    const { paused } = await findWebhook(database, webhookId);
    if (paused) throw againstRules('webhook-paused', 'This webhook is paused. Resume it first.');
    const count = await makeDue(database, webhookId, id ? { id } : { statuses: ['waiting', 'failed'] });
    if (id && count === 0) throw deliveryNotFound();
  }
}
