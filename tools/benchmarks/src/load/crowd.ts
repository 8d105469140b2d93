// 10,000 sockets at 2,500 tables, with a move every 2 s at each: alone, and then while replays are being opened.
import { setTimeout as sleep } from 'node:timers/promises';
import { move, startDice, twoVisitors } from './burdens/visitor.js';
import { SMALL_HEAP } from './bluffhouse.js';
import type { Server } from './contender.js';
import { type Measurement, underLoad } from './measure.js';
import { type Bench, type Findings, withNoGames } from './part.js';
import { atLeast, printTable, under } from './report.js';
import { peakMemoryMb } from './usage.js';

const TABLES = 2500;
const PACE_MS = 2000;
/** Long enough to take in the server's pings and several full garbage collections. */
const SECONDS = 45;
const REPLAY_EVERY_MS = 200;

/** Plays a game of ordinary length, and gives the work of opening its replay again and again. */
async function prepareReplays(port: number): Promise<() => Promise<void>> {
  const players = await twoVisitors(port);
  const table = await startDice(players);
  while (table.view.status === 'playing') await move(table, 3);
  return async () => {
    for (const endAt = performance.now() + SECONDS * 1000; performance.now() < endAt;) {
      await Promise.all([players[0].call(`/games/${table.view.id}/timeline`), sleep(REPLAY_EVERY_MS)]);
    }
  };
}

type Row = Measurement & { readonly peakMemoryMb: number };

async function play({ postgres, options }: Bench, server: Server): Promise<readonly [alone: Row, withReplays: Row]> {
  console.log(`\nSeating ${TABLES} tables…`);
  const openReplays = await prepareReplays(server.port);
  const scene = { server, postgres, count: TABLES, paceMs: PACE_MS };
  return underLoad(scene, async (load) => {
    await sleep(options.warmUp * 1000);
    const first = { ...(await load.measure(SECONDS)), peakMemoryMb: peakMemoryMb(server.pid) };
    const [second] = await Promise.all([load.measure(SECONDS), openReplays()]);
    return [first, { ...second, peakMemoryMb: peakMemoryMb(server.pid) }] as const;
  });
}

export async function crowd(bench: Bench): Promise<Findings> {
  const [alone, withReplays] = await play(bench, await (await withNoGames(bench)).start());
  // Where it sees much memory, Node lets the heap grow to four times what is alive.
  const [small, smallWithReplays] = await play(bench, await (await withNoGames(bench)).start(SMALL_HEAP));
  const rows = Object.entries({
    Crowd: alone,
    'Crowd with replays': withReplays,
    'Crowd, small heap': small,
    'Crowd with replays, small heap': smallWithReplays,
  });
  printTable(
    ['10,000 sockets', 'moves/s', 'p50 ms', 'p99 ms', 'server µs', 'peak MB'],
    rows.map(([name, row]) => [name, row.movesPerSecond, row.p50Ms, row.p99Ms, row.serverCpuUs, row.peakMemoryMb]),
  );
  const targets = rows.flatMap(([name, row]) => [
    atLeast(`${name}: share of the timetable played`, row.movesPerSecond / ((TABLES * 1000) / PACE_MS), 0.99),
    under(`${name}: p99, ms`, row.p99Ms, 50),
    under(`${name}: peak memory, MB`, row.peakMemoryMb, 450),
  ]);
  return {
    figures: {
      crowd: alone,
      crowdWithReplays: withReplays,
      smallHeap: { crowd: small, crowdWithReplays: smallWithReplays },
    },
    targets,
  };
}
