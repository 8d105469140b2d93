import type { VoidBatch } from '@bluffhouse/db';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop, pause } from '../../platform/loop.js';
import { isOutage, logFailure } from '../../platform/problems.js';
import { Resources } from '../../platform/resources.js';
import { BatchRefunds } from './batch-refunds.js';
import { BatchRulings } from './batch-rulings.js';

/** A hold on a batch lapses after this many polls without being renewed. */
const HOLD_POLLS = 5;
/** Long enough for a small batch to be done by the time that its request is answered. */
const BRIEFLY_MS = 2000;

/**
 * Sees stored batches through, one game at a time, on whichever node finds them. A node holds a batch while it works, and
 * another takes over when the hold lapses. The hold only saves work: `BatchRulings` is safe without it.
 */
@Injectable()
export class BatchWorker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly loop: Loop;
  private readonly holdSeconds: number;
  private working = Promise.resolve();

  constructor(
    private readonly resources: Resources,
    private readonly rulings: BatchRulings,
    private readonly refunds: BatchRefunds,
  ) {
    this.loop = this.everyPoll(() => this.work());
    this.holdSeconds = (HOLD_POLLS * resources.timing.pollMs) / 1000;
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.loop.stop(), this.working]);
  }

  /** Starts on whatever waits. The work goes on after this resolves. */
  async workBriefly(): Promise<void> {
    const done = new AbortController();
    void this.work().then(() => done.abort());
    await pause(BRIEFLY_MS, done.signal);
  }

  private work(): Promise<void> {
    this.working = this.working.then(() => this.workOnAll()).catch((error: unknown) => this.complain(error));
    return this.working;
  }

  private async workOnAll(): Promise<void> {
    const { database, health } = this.resources;
    const tried: string[] = [];
    while (!this.stopping.signal.aborted && !health.isLogAway && !health.isDiskFull) {
      const [taken] = await database.$queryRaw<{ id: string }[]>`
        update core.void_batches set held_until = now() + make_interval(secs => ${this.holdSeconds}::float8)
        where id = (
          select id from core.void_batches
          where status in ('voiding', 'undoing') and (held_until is null or held_until < now())
            and id <> all(${tried}::uuid[])
          order by held_until nulls first, created_at limit 1 for update skip locked)
        returning id::text`;
      if (!taken) return;
      const where = { id: taken.id };
      const holding = this.everyPoll(
        () => database.$executeRaw`
          update core.void_batches set held_until = now() + make_interval(secs => ${this.holdSeconds}::float8)
          where id = ${taken.id}::uuid`,
      );
      const batch = await database.voidBatch.findUniqueOrThrow({ where });
      holding.start();
      // One that could not be finished stays held, so it is tried again after a pause.
      if (await this.finish(batch).finally(() => holding.stop())) {
        await database.voidBatch.updateMany({ where, data: { heldUntil: null } });
      } else tried.push(taken.id);
    }
  }

  private async finish(batch: VoidBatch): Promise<boolean> {
    const { id, status } = batch;
    const { database } = this.resources;
    const { signal } = this.stopping;
    if (status !== 'voiding' && status !== 'undoing') return true;
    const isUndo = status === 'undoing';
    const where = { batchId: id, state: isUndo ? 'voided' : 'waiting' };
    for (const game of await database.voidBatchGame.findMany({ where })) {
      if (signal.aborted) return false;
      // One game that cannot be ruled on must not keep the others waiting.
      await this.rulings[isUndo ? 'restore' : 'void'](batch, game).catch((error: unknown) => {
        if (isOutage(error)) throw error;
        this.complain(error, { batchId: id, gameId: game.gameId });
      });
    }
    const refunds =
      (await database.voidBatchGame.count({ where })) === 0 && (await this.refunds.announce(batch, signal));
    if (!refunds) return false;
    const data = isUndo ? { status: 'undone' } : { status: 'voided', refunds };
    await database.voidBatch.updateMany({ where: { id, status }, data });
    return true;
  }

  private everyPoll(step: () => Promise<unknown>): Loop {
    return new Loop(this.resources.timing.pollMs, step, (error) => this.complain(error));
  }

  private complain(error: unknown, details?: object): void {
    logFailure(this.resources.logger, 'A batch of voided games is held up, and will be tried again', error, details);
  }
}
