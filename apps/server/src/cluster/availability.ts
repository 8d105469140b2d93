import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop, pause } from '../platform/loop.js';
import { Resources } from '../platform/resources.js';
import { ClusterBus } from './cluster-bus.js';

const PROBE_EVERY_MS = 1000;
const PROBE_IN_OUTAGE_MS = 200;

/** Knows whether this node can take commands, and since when, so that clocks can make up for an outage. */
@Injectable()
export class Availability implements OnApplicationBootstrap, OnModuleDestroy {
  private since: number | null = Date.now();
  private probing: Promise<boolean> | undefined;
  private readonly loop = new Loop(
    PROBE_IN_OUTAGE_MS,
    async (stopped) => (await this.probeOnce()) && pause(PROBE_EVERY_MS - PROBE_IN_OUTAGE_MS, stopped),
    () => undefined,
  );

  constructor(
    private readonly resources: Resources,
    cluster: ClusterBus,
  ) {
    cluster.onLoss((cause) => this.noteOutage(cause));
  }

  /** Whether storage answered when it was last asked. */
  get isUp(): boolean {
    return this.since !== null;
  }

  /** During an outage, this is now. */
  get upSince(): number {
    return this.since ?? Date.now();
  }

  /** Asks storage, unless the answer is known to be no. */
  async isReady(): Promise<boolean> {
    return this.isUp && this.probeOnce();
  }

  onApplicationBootstrap(): void {
    this.since = Date.now();
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private probeOnce(): Promise<boolean> {
    return (this.probing ??= this.probe().finally(() => (this.probing = undefined)));
  }

  private async probe(): Promise<boolean> {
    const { store, database, logger } = this.resources;
    try {
      await Promise.all([store.ping(), database.$queryRaw`select 1`]);
      if (this.since === null) logger.warn('Storage is back');
      this.since ??= Date.now();
      return true;
    } catch (error) {
      this.noteOutage(error);
      return false;
    }
  }

  private noteOutage(err: unknown): void {
    if (this.since !== null) this.resources.logger.error({ err }, 'Storage cannot be reached');
    this.since = null;
  }
}
