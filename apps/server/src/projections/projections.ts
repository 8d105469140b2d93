import { notFound, quote, type ProjectionStatus } from '@bluffhouse/contracts';
import { asServer, Locks, openDatabase, type Database } from '@bluffhouse/db';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import type { Projection } from './projection.js';
import { Projector } from './projector.js';
import { readStatuses } from './status.js';

export function findProjection(projections: readonly Projection[], name: string): Projection {
  const projection = projections.find((each) => each.name === name);
  if (projection) return projection;
  const known = projections.map((each) => each.name).join(', ');
  throw notFound('unknown-projection', `There is no projection called ${quote(name)}. Choose from: ${known}.`);
}

/** Projections write through a pool of their own, and one whose tables are locked soon gives its connection back. */
const POOL = { maxConnections: 2, lockMs: 1000, connectMs: 15_000 };

/** With the version in it, a node of a newer release need not wait for an older one to stop. */
const lockOf = ({ name, version }: Projection): string => `projection ${name} ${version}`;

/**
 * Runs each projection on the one node that holds its lock, unless `PROJECTIONS` is off there. The lock only saves work:
 * were two nodes to run it for a moment, the checkpoint would still give each batch to one of them.
 */
export class Projections implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly running = new Map<Projection, Projector>();
  private readonly stopping = new Set<Promise<void>>();
  private readonly locks: Locks;
  private readonly database: Database;
  private readonly loop: Loop;

  constructor(
    private readonly resources: Resources,
    readonly all: readonly Projection[],
  ) {
    this.locks = new Locks(resources.settings.databaseUrl);
    const awaySignal = (): AbortSignal => resources.health.postgresSignal;
    this.database = openDatabase(asServer(resources.settings.databaseUrl), { ...POOL, awaySignal });
    this.loop = new Loop(
      resources.timing.pollMs,
      () => this.claim(),
      (error) => logFailure(resources.logger, "The projections' locks could not be taken", error),
    );
  }

  statuses(): Promise<ProjectionStatus[]> {
    return readStatuses(this.resources, this.all);
  }

  onApplicationBootstrap(): void {
    if (this.resources.settings.projections) this.loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop.stop();
    this.runOnly(new Set());
    await Promise.all(this.stopping);
    await Promise.all([this.locks.release(), this.database.$disconnect()]);
  }

  private async claim(): Promise<void> {
    const { isLogAway, isDiskFull } = this.resources.health;
    // A node that cannot read the log must leave the work to one that can.
    if (isLogAway || isDiskFull) return this.giveUpAll();
    try {
      this.runOnly(await this.locks.hold(this.all.map(lockOf)));
    } catch (error) {
      await this.giveUpAll();
      throw error;
    }
  }

  private giveUpAll(): Promise<void> {
    this.runOnly(new Set());
    return this.locks.release();
  }

  private runOnly(held: ReadonlySet<string>): void {
    for (const projection of this.all) {
      const projector = this.running.get(projection);
      if (held.has(lockOf(projection))) {
        if (!projector)
          this.running.set(
            projection,
            new Projector({ ...this.resources, database: this.database }, projection).start(),
          );
      } else if (projector) {
        this.running.delete(projection);
        const stopped = projector.stop().finally(() => this.stopping.delete(stopped));
        this.stopping.add(stopped);
      }
    }
  }
}
