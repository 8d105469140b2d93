import { setTimeout as sleep } from 'node:timers/promises';
import { timed } from '@bluffhouse/test-support';
import type { Server } from './contender.js';
import type { SharedPostgres } from './database.js';
import type { Load, LoadReport, LoadRequest } from './load-process.js';
import { startScript } from './scripts.js';
import { cpuUs, machineCpuUs, memoryMb } from './usage.js';

type CpuUser = 'server' | 'postgres' | 'load' | 'machine';

/** Its CPU times are for one move. */
export interface Measurement extends LoadReport, Readonly<Record<`${CpuUser}CpuUs`, number>> {
  readonly movesPerSecond: number;
  readonly memoryMb: number;
}

interface Scene extends Pick<Load, 'count' | 'paceMs'> {
  readonly server: Server;
  readonly postgres: SharedPostgres;
}

interface RunningLoad {
  measure(seconds: number): Promise<Measurement>;
  /** Ends the load, and times the projections from that moment. */
  catchUpSeconds(): Promise<number>;
}

export const secondsTaken = async (work: () => Promise<unknown>): Promise<number> => (await timed(work)).ms / 1000;

/** Plays at `server` while `use` runs, and then stops both. */
export async function underLoad<T>(
  { server, postgres, count, paceMs }: Scene,
  use: (load: RunningLoad) => Promise<T>,
): Promise<T> {
  const load = await startScript<LoadRequest>(new URL('load-process.js', import.meta.url));
  const cpu = (): Record<CpuUser, number> => ({
    server: cpuUs(server.pid),
    postgres: postgres.cpuUs(),
    load: cpuUs(load.pid),
    machine: machineCpuUs(),
  });

  async function measure(seconds: number): Promise<Measurement> {
    const before = cpu();
    await load.ask({ command: 'reset' });
    await sleep(seconds * 1000);
    const report = await load.ask<LoadReport>({ command: 'report' });
    const after = cpu();
    const perMove = (user: CpuUser): number => (after[user] - before[user]) / report.moves;
    return {
      ...report,
      movesPerSecond: report.moves / report.seconds,
      serverCpuUs: perMove('server'),
      postgresCpuUs: perMove('postgres'),
      loadCpuUs: perMove('load'),
      machineCpuUs: perMove('machine'),
      memoryMb: memoryMb(server.pid),
    };
  }

  const catchUpSeconds = (): Promise<number> => secondsTaken(() => load.ask({ command: 'stop' }).then(server.caughtUp));

  try {
    await postgres.settle();
    await load.ask({ command: 'start', load: { protocol: server.protocol, port: server.port, count, paceMs } });
    return await use({ measure, catchUpSeconds });
  } finally {
    await load.stop();
    await server.stop();
  }
}
