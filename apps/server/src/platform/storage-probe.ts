import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop, pause } from './loop.js';
import { Resources } from './resources.js';
import type { StoragePart } from './storage-health.js';

const PROBE_IN_OUTAGE_MS = 200;

type Probe = () => Promise<void>;

/** Keeps asking the log and the pool whether they answer, and reports to `StorageHealth`. */
@Injectable()
export class StorageProbe implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly probes: readonly Probe[];
  private readonly loops: readonly Loop[];

  constructor(private readonly resources: Resources) {
    const { store, database, timing } = resources;
    const restMs = Math.max(0, timing.pollMs - PROBE_IN_OUTAGE_MS);
    this.probes = [this.probeOf('log', () => store.ping()), this.probeOf('pool', () => database.$queryRaw`select 1`)];
    this.loops = this.probes.map(
      (probe) =>
        new Loop(
          PROBE_IN_OUTAGE_MS,
          (stopped) => probe().then(() => pause(restMs, stopped)),
          () => undefined,
        ),
    );
  }

  /** Asks storage, unless the answer is known to be no. */
  async isReady(): Promise<boolean> {
    const { health } = this.resources;
    if (health.isUp) await Promise.all(this.probes.map((probe) => probe())).catch(() => undefined);
    return health.isUp;
  }

  onApplicationBootstrap(): void {
    this.resources.health.noteStart();
    for (const loop of this.loops) loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  /** It asks one question at a time, so that an old failure never overrules a newer success. */
  private probeOf(part: StoragePart, ask: () => Promise<unknown>): Probe {
    const { health } = this.resources;
    let asking: Promise<void> | undefined;
    const askAndReport = async (): Promise<void> => {
      try {
        await ask();
        health.noteRecovery(part);
      } catch (error) {
        health.noteFault(part, error);
        throw error;
      }
    };
    return () => (asking ??= askAndReport().finally(() => (asking = undefined)));
  }
}
