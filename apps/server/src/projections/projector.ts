import type { ProjectionFailure } from '@bluffhouse/contracts';
import { Prisma, type Checkpoint } from '@bluffhouse/db';
import { BATCH_SIZE, type LogEvent } from '@bluffhouse/event-store';
import { followLog } from '../platform/follow-log.js';
import { Loop, pause } from '../platform/loop.js';
import { isOutage, logFailure } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import { openCheckpoint } from './checkpoints.js';
import { BadEvent, type Projection } from './projection.js';
import { ageOf } from './status.js';

const BUSY_BATCH = 100;
const GATHER_WHEN_BUSY_MS = 500;
const CAUGHT_UP_MS = 1000;
const MAX_ERROR_LENGTH = 300;

/** Another node has written this batch, or a rebuild has begun. */
class Overtaken extends Error {}
/** The next event cannot be applied, and the checkpoint says so. */
class Stuck extends Error {}

function failureAt(inHand: LogEvent, thrown: unknown): ProjectionFailure {
  const { event, cause } = thrown instanceof BadEvent ? thrown : { event: inHand, cause: thrown };
  const message = (cause instanceof Error ? cause.message : String(cause)).trim();
  const error = message
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_ERROR_LENGTH)
    .replace(/\p{Cs}/gu, '');
  return { stream: event.stream, revision: event.revision, type: event.type, error };
}

/**
 * Feeds a projection from the durable log. A batch and its checkpoint commit together, so nothing counts twice.
 * At a bad event it stops, and keeps trying that event alone, so it goes on by itself once the cause is mended.
 */
export class Projector {
  private readonly loop: Loop;

  constructor(
    private readonly resources: Resources,
    private readonly projection: Projection,
  ) {
    this.loop = new Loop(
      resources.timing.pollMs,
      (stopped) => this.run(stopped),
      (error) => {
        if (error instanceof Overtaken || error instanceof Stuck) return;
        logFailure(resources.logger, 'A projection failed, and will try again', error, { name: projection.name });
      },
    );
  }

  start(): this {
    this.loop.start();
    return this;
  }

  stop(): Promise<void> {
    return this.loop.stop();
  }

  private async run(stopped: AbortSignal): Promise<void> {
    let at = await openCheckpoint(this.resources, this.projection);
    if (at.version !== this.projection.version) return;
    if (at.failure) at = await this.advance(at, await this.resources.store.readAll(at.position, 1));

    const quietGatherMs = Math.min(this.resources.timing.gatherMs, this.projection.gatherMs ?? Infinity);
    const over = new AbortController();
    const end = (): void => over.abort();
    const onBatch = async (events: readonly LogEvent[]): Promise<void> => {
      const startedAt = performance.now();
      at = await this.advance(at, events);
      const isCaughtUp = events.length < BATCH_SIZE && ageOf(events.at(-1)) < CAUGHT_UP_MS;
      const gatherMs = events.length < BUSY_BATCH ? quietGatherMs : GATHER_WHEN_BUSY_MS;
      if (isCaughtUp) await pause(Math.max(0, startedAt + gatherMs - performance.now()), over.signal);
    };
    if (stopped.aborted) return;
    stopped.addEventListener('abort', end);
    const watching = this.untilRewound(at, over.signal).then(end, end);
    try {
      await followLog(this.resources.store, { after: at.position, onBatch, isPatient: true }, over.signal);
    } finally {
      stopped.removeEventListener('abort', end);
      end();
      await watching;
    }
  }

  /** A rebuild may be asked for on any node, and while the log is quiet nothing else would tell this one. */
  private async untilRewound({ projection, generation }: Checkpoint, over: AbortSignal): Promise<void> {
    do await pause(this.resources.timing.pollMs, over);
    while (!over.aborted && (await this.resources.database.checkpoint.count({ where: { projection, generation } })));
  }

  /** Halves a batch that fails until one event is left, so that all before that one get in. */
  private async advance(from: Checkpoint, events: readonly LogEvent[]): Promise<Checkpoint> {
    const [first] = events;
    if (!first) return from;
    try {
      return await this.commit(from, events);
    } catch (error) {
      if (error instanceof Overtaken || isOutage(error)) throw error;
      if (events.length === 1) return this.stopAt(from, failureAt(first, error));
      const half = Math.ceil(events.length / 2);
      return this.advance(await this.advance(from, events.slice(0, half)), events.slice(half));
    }
  }

  private commit(from: Checkpoint, events: readonly LogEvent[]): Promise<Checkpoint> {
    const moved = {
      position: events.at(-1)?.position ?? from.position,
      applied: from.applied + BigInt(events.length),
      rebuildTo: events.some(({ position }) => position === from.rebuildTo) ? null : from.rebuildTo,
    };
    return this.resources.database.$transaction(async (transaction) => {
      // Moving the checkpoint first locks its row, so only one node at a time gets further.
      const count = await transaction.$executeRaw`
        update read.checkpoints
        set position = ${moved.position}, applied = ${moved.applied}, rebuild_to = ${moved.rebuildTo}, failure = null
        where ${unchanged(from)}`;
      if (count === 0) throw new Overtaken();
      await this.projection.apply(transaction, events);
      return { ...from, ...moved, failure: null };
    });
  }

  private async stopAt(from: Checkpoint, failure: ProjectionFailure): Promise<never> {
    const { database, logger } = this.resources;
    await database.$executeRaw`
      update read.checkpoints set failure = ${JSON.stringify(failure)}::jsonb where ${unchanged(from)}`;
    if (!from.failure) logger.error({ name: from.projection, ...failure }, 'A projection has stopped at a bad event');
    throw new Stuck();
  }
}

function unchanged({ projection, version, generation, position }: Checkpoint): Prisma.Sql {
  return Prisma.sql`projection = ${projection} and version = ${version} and generation = ${generation}
    and position is not distinct from ${position}`;
}
