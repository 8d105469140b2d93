import type { WebhookFormat } from '@bluffhouse/contracts';
import type { FeedItem, Webhook, WebhookDelivery } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { Webhook as Signer } from 'standardwebhooks';
import { namedItems } from '../../feed/named-items.js';
import { Resources } from '../../platform/resources.js';
import { Texts } from '../../texts/texts.js';
import { TEST_TYPE, type Sendable } from './chat-words.js';
import { bodyOf } from './formats.js';
import { post, type Outcome } from './post.js';

/** The waits between attempts, as multiples of `Timing.webhookRetryMs`. The last one, an hour, repeats. */
const WAITS = [1, 3, 12, 30, 120, 360, 720];
const GIVE_UP_DAYS = 3;
const GONE = 410;

export type DeliveryRow = WebhookDelivery & { readonly item: FeedItem | null };

/** Makes one attempt at a delivery, and stores what came of it. */
@Injectable()
export class Sender {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  /** An attempt that `stopped` cuts short does not count. */
  async attempt(hook: Webhook, delivery: DeliveryRow, stopped?: AbortSignal): Promise<Outcome> {
    const { settings, timing } = this.resources;
    const item = await this.itemOf(delivery);
    const body = bodyOf(item, hook.format as WebhookFormat, settings.publicUrl);
    const now = new Date();
    const headers = {
      'content-type': 'application/json',
      'user-agent': 'Bluffhouse',
      'webhook-id': item.id,
      'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
      'webhook-signature': new Signer(hook.secret).sign(item.id, now, body),
    };
    const over = new AbortController();
    const end = (): void => over.abort();
    const timer = setTimeout(end, stopped?.aborted ? 0 : timing.webhookTimeoutMs);
    stopped?.addEventListener('abort', end);
    const mayBePrivate = settings.webhookPrivateAddresses;
    const outcome = await post({ url: hook.url, headers, body, mayBePrivate, signal: over.signal });
    clearTimeout(timer);
    stopped?.removeEventListener('abort', end);
    if (!(stopped?.aborted && outcome.failure === 'timeout')) await this.record(hook, delivery, outcome);
    return outcome;
  }

  private async itemOf({ id, item, createdAt }: DeliveryRow): Promise<Sendable> {
    const [named] = item ? await namedItems(this.texts, [item]) : [];
    return named ?? { id, type: TEST_TYPE, timestamp: createdAt.toISOString(), data: {} };
  }

  /** One statement, which locks the hook before its delivery, as removing the hook does. */
  private async record(hook: Webhook, delivery: DeliveryRow, { answer, failure, restSeconds }: Outcome): Promise<void> {
    const { database, timing, logger } = this.resources;
    const wait = WAITS[Math.min(delivery.attempts, WAITS.length - 1)] ?? 1;
    const waitSeconds = Math.max(restSeconds, (wait * timing.webhookRetryMs) / 1000);
    const hasFailed = failure !== null;
    await database.$executeRaw`
      with hook as (
        update core.webhooks
        set failing_since = case when ${hasFailed} then coalesce(failing_since, now()) end,
          paused = paused or (${answer === GONE} and url = ${hook.url})
        where id = ${hook.id}::uuid returning id)
      update core.webhook_deliveries delivery
      set attempts = attempts + 1, attempted_at = now(), answer = ${answer}, failure = ${failure},
        due_at = now() + make_interval(secs => ${waitSeconds}::float8),
        status = case
          when not ${hasFailed} then 'delivered'
          when item_id is null or created_at < now() - make_interval(days => ${GIVE_UP_DAYS}::int) then 'failed'
          else 'waiting' end
      from hook where delivery.id = ${delivery.id}::uuid and status = 'waiting'`;
    if (hasFailed && !hook.failingSince) logger.warn({ webhookId: hook.id, failure, answer }, 'A webhook is failing');
  }
}
