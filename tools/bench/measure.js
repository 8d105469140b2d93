import { setTimeout as sleep } from 'node:timers/promises';
import { cpuUs, machineCpuUs, memoryMb, startScript } from './processes.js';

export const median = (numbers) => {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

export async function secondsTaken(work) {
  const startedAt = performance.now();
  await work();
  return (performance.now() - startedAt) / 1000;
}

/** Plays at `server` while `use` runs, and then stops both. */
export async function underLoad({ server, protocol, postgres, count, paceMs }, use) {
  const load = await startScript('load.js');
  const cpu = () => ({
    server: cpuUs(server.pid),
    postgres: postgres.cpuUs(),
    load: cpuUs(load.pid),
    machine: machineCpuUs(),
  });

  async function measure(seconds) {
    const before = cpu();
    await load.ask('reset');
    await sleep(seconds * 1000);
    const report = await load.ask('report');
    const perMove = Object.entries(cpu()).map(([name, used]) => [`${name}CpuUs`, (used - before[name]) / report.moves]);
    const movesPerSecond = report.moves / report.seconds;
    return { ...report, movesPerSecond, ...Object.fromEntries(perMove), memoryMb: memoryMb(server.pid) };
  }

  /** Ends the load, and times the projections from that moment. */
  const catchUpSeconds = () => secondsTaken(() => load.ask('stop').then(server.caughtUp));

  try {
    await postgres.settle();
    await load.ask('start', { site: { protocol, port: server.port }, count, paceMs });
    return await use({ measure, catchUpSeconds });
  } finally {
    await load.stop();
    await server.stop();
  }
}
