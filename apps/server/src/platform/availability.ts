import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop } from './loop.js';
import { Resources } from './resources.js';

const PROBE_EVERY_MS = 1000;

/** Knows whether this node can take commands, and since when, so that clocks can make up for an outage. */
@Injectable()
export class Availability implements OnApplicationBootstrap, OnModuleDestroy {
  private since: number | null = Date.now();
  private probing: Promise<boolean> | undefined;
  private readonly loop = new Loop(
    PROBE_EVERY_MS,
    () => this.isReady(),
    () => undefined,
  );

  constructor(private readonly resources: Resources) {}

  /** During an outage, this is now. */
  get upSince(): number {
    return this.since ?? Date.now();
  }

  isReady(): Promise<boolean> {
    this.probing ??= this.probe().finally(() => (this.probing = undefined));
    return this.probing;
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async probe(): Promise<boolean> {
    const { store, database, logger } = this.resources;
    try {
      await Promise.all([store.ping(), database.$queryRaw`select 1`]);
      if (this.since === null) logger.warn('Storage is back');
      this.since ??= Date.now();
      return true;
    } catch (err) {
      if (this.since !== null) logger.error({ err }, 'Storage cannot be reached');
      this.since = null;
      return false;
    }
  }
}
