// 10,000 sockets at 2,500 tables, with a move every 2 s at each.
import { setTimeout as sleep } from 'node:timers/promises';
import { underLoad } from './measure.js';
import type { Bench, Findings } from './part.js';
import { atLeast, printTable, under } from './report.js';
import { peakMemoryMb } from './usage.js';

const TABLES = 2500;
const PACE_MS = 2000;
/** Long enough to take in the server's pings and several full garbage collections. */
const SECONDS = 60;

export async function crowd({ postgres, bluffhouse, options }: Bench): Promise<Findings> {
  console.log(`\nSeating ${TABLES} tables…`);
  const server = await bluffhouse.start();
  const scene = { server, postgres, count: TABLES, paceMs: PACE_MS };
  const result = await underLoad(scene, async (load) => {
    await sleep(options.warmUp * 1000);
    return { ...(await load.measure(SECONDS)), peakMemoryMb: peakMemoryMb(server.pid) };
  });
  printTable(
    ['Crowd', 'moves/s', 'p50 ms', 'p99 ms', 'server µs', 'peak MB'],
    [['10,000 sockets', result.movesPerSecond, result.p50Ms, result.p99Ms, result.serverCpuUs, result.peakMemoryMb]],
  );
  const targets = [
    atLeast('Crowd: share of the timetable played', result.movesPerSecond / ((TABLES * 1000) / PACE_MS), 0.99),
    under('Crowd: p99, ms', result.p99Ms, 50),
    under('Crowd: peak memory, MB', result.peakMemoryMb, 600),
  ];
  return { figures: { crowd: result }, targets };
}
