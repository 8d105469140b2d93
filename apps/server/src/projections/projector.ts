import type { Transaction } from '@bluffhouse/db';
import type { LogEvent, Position } from '@bluffhouse/event-store';
import { followLog } from '../platform/follow-log.js';
import { Loop, pause } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';

export interface Projection {
  readonly name: string;
  /** Raising it rebuilds the read model at the next start. */
  readonly version: number;
  clear(transaction: Transaction): Promise<unknown>;
  apply(transaction: Transaction, events: readonly LogEvent[]): Promise<void>;
}

const RETRY_MS = 2000;
/** After a small batch, waiting a little lets the next one gather many moves into one transaction. */
const GATHER_MS = 50;
const LARGE_BATCH = 200;

/** Another node has written this batch. */
class Overtaken extends Error {}

/** Feeds a projection from the durable log. A batch and its checkpoint commit together, so nothing counts twice. */
export class Projector {
  private readonly loop: Loop;

  constructor(
    private readonly resources: Resources,
    private readonly projection: Projection,
  ) {
    this.loop = new Loop(
      RETRY_MS,
      (stopped) => this.run(stopped),
      (error) => {
        if (error instanceof Overtaken) return;
        logFailure(resources.logger, 'A projection stopped, and will try again', error, { name: projection.name });
      },
    );
  }

  start(): void {
    this.loop.start();
  }

  stop(): Promise<void> {
    return this.loop.stop();
  }

  private async run(stopped: AbortSignal): Promise<void> {
    let position = await this.openCheckpoint();
    const onBatch = async (events: readonly LogEvent[]): Promise<void> => {
      position = await this.commit(position, events);
      if (events.length < LARGE_BATCH) await pause(GATHER_MS, stopped);
    };
    await followLog(this.resources.store, { after: position, onBatch }, stopped);
  }

  private openCheckpoint(): Promise<Position | null> {
    const { name: projection, version } = this.projection;
    return this.resources.database.$transaction(async (transaction) => {
      const { checkpoint } = transaction;
      const created = await checkpoint.createMany({ data: [{ projection, version }], skipDuplicates: true });
      const outdated = await checkpoint.updateMany({
        where: { projection, version: { lt: version } },
        data: { version, position: null },
      });
      if (created.count + outdated.count > 0) await this.projection.clear(transaction);
      return (await checkpoint.findUniqueOrThrow({ where: { projection } })).position;
    });
  }

  private commit(from: Position | null, events: readonly LogEvent[]): Promise<Position | null> {
    const { name: projection, version } = this.projection;
    const position = events.at(-1)?.position ?? from;
    return this.resources.database.$transaction(async (transaction) => {
      // Moving the checkpoint first locks its row, so only one node at a time gets further.
      const where = { projection, version, position: from };
      const { count } = await transaction.checkpoint.updateMany({ where, data: { position } });
      if (count === 0) throw new Overtaken();
      await this.projection.apply(transaction, events);
      return position;
    });
  }
}
