// What one visitor's worst costs the other tables, with the rate limits on and a small heap.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { percentile } from '@bluffhouse/test-support';
import { bluffhouseOn, SMALL_HEAP } from '../bluffhouse.js';
import type { Bench, Findings } from '../part.js';
import { printTable, under } from '../report.js';
import { peakMemoryMb } from '../usage.js';
import type { Played } from './bystanders.js';
import { type Burden, BURDENS } from './kinds.js';

const SETTINGS = { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback', ...SMALL_HEAP };
const STEP_MS = 200;
/** For the bystanders to catch up with their timetable after a burden's set-up. */
const SETTLE_MS = 1000;

/** Gives how often each outcome came. */
async function impose(burden: Burden, seconds: number): Promise<Record<string, number>> {
  const outcomes: Record<string, number> = {};
  for (const endAt = performance.now() + seconds * 1000; performance.now() < endAt;) {
    const [ended] = await Promise.all([burden.step(), sleep(STEP_MS)]);
    for (const outcome of ended) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  return outcomes;
}

export async function burdens({ postgres, options }: Bench): Promise<Findings> {
  const databaseUrl = await postgres.freshDatabase();
  const server = await bluffhouseOn(databaseUrl, { profile: options.profile }, SETTINGS).start();
  const bystanders = new Worker(new URL('bystanders.js', import.meta.url), { workerData: server.port });
  const played = async (): Promise<Played> => {
    bystanders.postMessage(null);
    return ((await once(bystanders, 'message')) as [Played])[0];
  };
  const rows = [];
  try {
    await sleep(options.warmUp * 1000);
    for (const [name, prepare] of Object.entries(BURDENS)) {
      console.log(`${name}…`);
      const burden = await prepare({ port: server.port, databaseUrl });
      await sleep(SETTLE_MS);
      await played();
      const outcomes = await impose(burden, options.seconds);
      const { waitsMs, failures } = await played();
      await burden.end?.();
      const [p50Ms = NaN, p99Ms = NaN, mostMs = NaN] = [0.5, 0.99, 1].map((share) => percentile(waitsMs, share));
      rows.push({
        name,
        moves: waitsMs.length,
        failures,
        p50Ms,
        p99Ms,
        mostMs,
        peakMb: peakMemoryMb(server.pid),
        outcomes,
      });
    }
  } finally {
    await bystanders.terminate();
    await server.stop();
  }
  printTable(
    ['Burden', 'moves', 'p50 ms', 'p99 ms', 'most ms', 'peak MB', 'its requests'],
    rows.map(({ name, moves, p50Ms, p99Ms, mostMs, peakMb, outcomes }) => [
      ...[name, moves, p50Ms, p99Ms, mostMs, peakMb],
      Object.entries(outcomes)
        .map(([outcome, count]) => `${count} ${outcome}`)
        .join(', '),
    ]),
  );
  const targets = [
    ...rows.slice(1).map(({ name, p99Ms }) => under(`${name}: a bystander's p99, ms`, p99Ms, 100)),
    under(
      "Bystanders' moves that failed",
      rows.reduce((sum, { failures }) => sum + failures, 0),
      1,
    ),
  ];
  return { figures: { burdens: rows }, targets };
}
