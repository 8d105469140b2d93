import type { Deleted, RetentionPeriods, SweepResult } from '@bluffhouse/contracts';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ListProjections } from '../admin/list-projections.js';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { IdleGuests } from './idle-guests.js';
import type { Pruning } from './in-use.js';
import { pruneChat, pruneSessions } from './old-rows.js';
import { pruneTexts } from './unused-texts.js';

type Part = readonly [keyof Deleted, keyof RetentionPeriods, (days: number) => Pruning];

/** Deletes what has outlived its period. Every node does, since two sweeps at once merely share the work. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop: Loop;
  private readonly parts: readonly Part[];

  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    guests: IdleGuests,
  ) {
    const { database, timing, logger } = resources;
    this.parts = [
      ['chatLines', 'chatDays', (days) => pruneChat(database, days)],
      ['sessions', 'endedSessionDays', (days) => pruneSessions(resources, days)],
      ['guests', 'idleGuestDays', (days) => guests.prune(days)],
      ['texts', 'unusedTextDays', (days) => pruneTexts(resources, days)],
    ];
    this.loop = new Loop(
      timing.sweepMs,
      (stopped) => this.sweep(stopped),
      (error) => logFailure(logger, 'Old data could not be deleted', error),
    );
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  async sweep(stopped: AbortSignal): Promise<SweepResult> {
    const deleted = { chatLines: 0, guests: 0, sessions: 0, texts: 0 };
    const complete = await this.deleteDue(deleted, stopped);
    if (Object.values(deleted).some(Boolean)) {
      await this.resources.database.retention.updateMany({ data: { sweptAt: new Date(), swept: deleted } });
    }
    return { deleted, complete };
  }

  private async deleteDue(deleted: Deleted, stopped: AbortSignal): Promise<boolean> {
    const { database } = this.resources;
    for (const [counted, period, prune] of this.parts) {
      const readDays = async (): Promise<number | null | undefined> => (await database.retention.findFirst())?.[period];
      const days = await readDays();
      if (!days) continue;
      if (stopped.aborted || (await this.areReadModelsBehind())) return false;
      for await (const count of prune(days)) {
        deleted[counted] += count;
        // An admin who corrects a period stops the sweep that is under way.
        if (stopped.aborted || (await readDays()) !== days) return false;
      }
    }
    return true;
  }

  /** They say who is playing and who is flagged, and are short of that during a rebuild. */
  private async areReadModelsBehind(): Promise<boolean> {
    const { projections } = await this.queries.execute(new ListProjections());
    return projections.some(({ state }) => state !== 'running');
  }
}
