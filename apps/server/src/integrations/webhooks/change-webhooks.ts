import { randomBytes, randomUUID } from 'node:crypto';
import { againstRules, type NewWebhook, type WebhookChange, type WebhookSecret } from '@bluffhouse/contracts';
import type { Prisma, Transaction } from '@bluffhouse/db';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { lastPosition } from '../../feed/positions.js';
import { asStaff } from '../../http/auth/authority.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { makeDue } from './send-now.js';
import { webhookNotFound } from './webhook-queries.js';

const MAX_WEBHOOKS = 25;

const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

const storedTypes = (types: NewWebhook['types']): string[] => [...new Set(types)];

async function update(
  transaction: Transaction,
  id: string,
  data: Prisma.WebhookUpdateManyMutationInput,
): Promise<void> {
  // Setting the id to itself makes a change of nothing count its row too.
  const { count } = await transaction.webhook.updateMany({ where: { id }, data: { ...data, id } });
  if (count === 0) throw webhookNotFound();
}

export class AddWebhook extends Command<WebhookSecret> {
  constructor(
    readonly staffId: string,
    readonly request: NewWebhook,
  ) {
    super();
  }
}

@CommandHandler(AddWebhook)
export class AddWebhookHandler implements ICommandHandler<AddWebhook> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, request: { url, types, format } }: AddWebhook): Promise<WebhookSecret> {
    return asStaff(this.resources.database, staffId, async (transaction) => {
      if ((await transaction.webhook.count()) >= MAX_WEBHOOKS) {
        throw againstRules('too-many-webhooks', `A site can have ${MAX_WEBHOOKS} webhooks. Remove one first.`);
      }
      const [id, secret, position] = [randomUUID(), newSecret(), await lastPosition(transaction)];
      const data = { id, url, types: storedTypes(types), format, secret, position, createdAt: new Date() };
      await transaction.webhook.create({ data });
      await this.staffLog.record({ staffId, action: 'add-webhook', details: { webhookId: id, format } }, transaction);
      return { id, secret };
    });
  }
}

export class ChangeWebhook extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly webhookId: string,
    readonly change: WebhookChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeWebhook)
export class ChangeWebhookHandler implements ICommandHandler<ChangeWebhook> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, webhookId, change: { url, types, format, paused } }: ChangeWebhook): Promise<void> {
    return this.resources.database.$transaction(async (transaction) => {
      await update(transaction, webhookId, {
        ...{ url, format, paused },
        ...(types !== undefined && { types: storedTypes(types) }),
        // Whoever pauses a hook knows of its trouble, so it raises no more alarms.
        ...(paused && { failingSince: null }),
      });
      // The change may be what its deliveries were waiting for.
      if (url || format || paused === false) await makeDue(transaction, webhookId, { statuses: ['waiting'] });
      const details = { webhookId, paused: paused === true, resumed: paused === false };
      await this.staffLog.record({ staffId, action: 'change-webhook', details }, transaction);
    });
  }
}

export class ReplaceWebhookSecret extends Command<WebhookSecret> {
  constructor(
    readonly staffId: string,
    readonly webhookId: string,
  ) {
    super();
  }
}

@CommandHandler(ReplaceWebhookSecret)
export class ReplaceWebhookSecretHandler implements ICommandHandler<ReplaceWebhookSecret> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, webhookId }: ReplaceWebhookSecret): Promise<WebhookSecret> {
    return this.resources.database.$transaction(async (transaction) => {
      const secret = newSecret();
      await update(transaction, webhookId, { secret });
      await this.staffLog.record({ staffId, action: 'replace-webhook-secret', details: { webhookId } }, transaction);
      return { id: webhookId, secret };
    });
  }
}

export class RemoveWebhook extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly webhookId: string,
  ) {
    super();
  }
}

@CommandHandler(RemoveWebhook)
export class RemoveWebhookHandler implements ICommandHandler<RemoveWebhook> {
  constructor(
    private readonly resources: Resources,
    private readonly staffLog: StaffLog,
  ) {}

  execute({ staffId, webhookId }: RemoveWebhook): Promise<void> {
    return this.resources.database.$transaction(async (transaction) => {
      const { count } = await transaction.webhook.deleteMany({ where: { id: webhookId } });
      if (count === 0) throw webhookNotFound();
      await this.staffLog.record({ staffId, action: 'remove-webhook', details: { webhookId } }, transaction);
    });
  }
}
