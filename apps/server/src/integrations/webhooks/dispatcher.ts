import { setMaxListeners } from 'node:events';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { placeItems } from '../../feed/positions.js';
import { Loop } from '../../platform/loop.js';
import { logFailure } from '../../platform/problems.js';
import { Resources } from '../../platform/resources.js';
import { sweepEveryMs } from '../../platform/sweeps.js';
import { findWork, holdHook, nextDue, pruneDeliveries, queueDeliveries, releaseHook } from './delivery-queue.js';
import { Sender } from './sender.js';

const PRUNE_EVERY_POLLS = 60;
/** A hold outlasts the longest attempt by this many polls. */
const SPARE_POLLS = 5;

/**
 * Sends what is due, on every node. Each hook has one request in flight, and waits for no other hook. A node holds a
 * hook for one attempt, so if it dies, another sends the same delivery again when the hold lapses.
 */
@Injectable()
export class Dispatcher implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sending = new Map<string, Promise<void>>();
  private readonly loops: readonly Loop[];

  constructor(
    private readonly resources: Resources,
    private readonly sender: Sender,
  ) {
    const { database, health } = resources;
    const every = (polls: number, step: (stopped: AbortSignal) => Promise<unknown>): Loop =>
      new Loop(
        polls * sweepEveryMs(resources),
        async (stopped) => health.isUp && step(stopped),
        (error) => this.complain(error),
      );
    this.loops = [every(1, (stopped) => this.look(stopped)), every(PRUNE_EVERY_POLLS, () => pruneDeliveries(database))];
  }

  onApplicationBootstrap(): void {
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
    await Promise.all(this.sending.values());
  }

  private async look(stopped: AbortSignal): Promise<void> {
    const { database } = this.resources;
    // Each attempt in flight listens.
    setMaxListeners(0, stopped);
    await placeItems(database);
    for (const { id, isBehind, isReady } of await findWork(database)) {
      if (isBehind) await queueDeliveries(database, id);
      if (!(isBehind || isReady) || this.sending.has(id)) continue;
      const sent = this.sendAll(id, stopped).catch((error: unknown) => this.complain(error, { webhookId: id }));
      this.sending.set(
        id,
        sent.finally(() => this.sending.delete(id)),
      );
    }
  }

  private async sendAll(hookId: string, stopped: AbortSignal): Promise<void> {
    const { database, timing } = this.resources;
    const holdSeconds = (timing.webhookTimeoutMs + SPARE_POLLS * timing.pollMs) / 1000;
    while (!stopped.aborted && (await holdHook(database, hookId, holdSeconds))) {
      const id = await nextDue(database, hookId);
      const include = { webhook: true, item: true };
      const delivery = id ? await database.webhookDelivery.findUnique({ where: { id }, include }) : null;
      const outcome = delivery && (await this.sender.attempt(delivery.webhook, delivery, stopped));
      await releaseHook(database, hookId, outcome?.restSeconds ?? 0);
    }
  }

  private complain(error: unknown, details?: object): void {
    logFailure(this.resources.logger, 'Webhooks are held up, and will be tried again', error, details);
  }
}
