import type { Transaction } from '@bluffhouse/db';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { NIL } from 'uuid';
import { publish, type NewItem } from '../feed/publish.js';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { FlagQueue } from './flag-queue.js';
import type { FlagRow } from './flags.js';

const LOOK_EVERY_POLLS = 5;

type Raised = Pick<FlagRow, 'id' | 'kind'>;

/** A flag can come back after each clearing. It names nobody, since staff must not learn of flags on themselves. */
const itemOf = (type: 'flag.raised' | 'flag.cleared', { id, kind }: Raised, clearings: number): NewItem => ({
  type,
  key: `${id} ${clearings}`,
  data: { flagId: id, kind },
});

/** Call it before the clearing is stored. It also tells of the flag itself, in case that is only moments old. */
export async function publishClearing(transaction: Transaction, flag: Raised): Promise<void> {
  const clearings = await transaction.flagClearing.count({ where: { flagId: flag.id } });
  await publish(transaction, [itemOf('flag.raised', flag, clearings), itemOf('flag.cleared', flag, clearings)]);
}

/** Puts open flags in the feed. No transaction raises a flag: it follows from games, links and clearings together. */
@Injectable()
export class FlagNews implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop: Loop;

  constructor(
    private readonly resources: Resources,
    private readonly queue: FlagQueue,
  ) {
    this.loop = new Loop(
      LOOK_EVERY_POLLS * resources.timing.pollMs,
      () => this.look(),
      (error) => logFailure(resources.logger, 'New flags could not be put in the feed', error),
    );
  }

  onApplicationBootstrap(): void {
    // Each look weighs every flag, so it is left to the nodes that keep the read models.
    if (this.resources.settings.projections) this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async look(): Promise<void> {
    const { database, health } = this.resources;
    if (!health.isUp) return;
    // Counted first, so that a flag which is cleared meanwhile is not taken for one that has come back.
    const counts = await database.flagClearing.groupBy({ by: ['flagId'], _count: true });
    const clearings = new Map(counts.map(({ flagId, _count }) => [flagId, _count]));
    const open = await database.$queryRaw<Raised[]>`
      select id, kind from (${await this.queue.select(NIL)}) listed where status = 'open' order by "flaggedAt", id`;
    await publish(
      database,
      open.map((flag) => itemOf('flag.raised', flag, clearings.get(flag.id) ?? 0)),
    );
  }
}
