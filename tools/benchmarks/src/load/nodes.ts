// What more nodes add: the same games on one node and on three, judged by the CPU that the busiest node takes for a move.
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '@bluffhouse/test-support';
import type { BluffhouseServer } from './bluffhouse.js';
import type { LoadReport, LoadRequest } from './load-process.js';
import { type Bench, type Findings, withNoGames } from './part.js';
import { atLeast, printTable, under } from './report.js';
import { startScript } from './scripts.js';
import { cpuUs } from './usage.js';

const TABLES = 90;
const SEATS = 3;
const PLAYING_NODES = 3;

/** The node of each seat at each table. */
const PLACINGS = {
  'One node': () => 0,
  'Three, tables together': (table: number) => table % PLAYING_NODES,
  'Three, players spread': (table: number, seat: number) => (table + seat) % PLAYING_NODES,
};
type Placing = keyof typeof PLACINGS;

interface Cluster {
  readonly playing: readonly BluffhouseServer[];
  /** It runs every projection, and takes no players. */
  readonly projecting: BluffhouseServer;
  readonly idle: BluffhouseServer;
}

/** CPU is in microseconds for each move of the whole site. */
type Run = Record<'movesPerSecond' | 'p99Ms' | `${'busiest' | 'idle' | 'projecting' | 'postgres'}CpuUs`, number>;

async function play({ options, postgres }: Bench, cluster: Cluster, placing: Placing): Promise<Run> {
  const { playing, projecting, idle } = cluster;
  const seatPorts = Array.from({ length: TABLES }, (_, table) =>
    Array.from({ length: SEATS }, (_seat, seat) => playing[PLACINGS[placing](table, seat)]?.port ?? 0),
  );
  const cpu = (): number[] => [postgres.cpuUs(), ...[projecting, idle, ...playing].map(({ pid }) => cpuUs(pid))];
  const load = await startScript<LoadRequest>(new URL('load-process.js', import.meta.url));
  try {
    await postgres.settle();
    await load.ask({ command: 'start', load: { protocol: 'bluffhouse', port: 0, count: TABLES, seatPorts } });
    await sleep(options.warmUp * 1000);
    const before = cpu();
    await load.ask({ command: 'reset' });
    await sleep(options.seconds * 1000);
    const { moves, seconds, p99Ms, stalledTables } = await load.ask<LoadReport>({ command: 'report' });
    const [postgresCpuUs = NaN, projectingCpuUs = NaN, idleCpuUs = NaN, ...ofPlaying] = cpu().map(
      (used, index) => (used - (before[index] ?? NaN)) / moves,
    );
    if (stalledTables > 0) throw new Error(`${stalledTables} tables made no move.`);
    const busiestCpuUs = Math.max(...ofPlaying);
    return { movesPerSecond: moves / seconds, p99Ms, busiestCpuUs, idleCpuUs, projectingCpuUs, postgresCpuUs };
  } finally {
    await load.stop();
    await projecting.caughtUp();
  }
}

async function playAll(bench: Bench, cluster: Cluster): Promise<Record<Placing, Run>[]> {
  // Every node's code is compiled before anything counts.
  await play(bench, cluster, 'Three, players spread');
  const rounds: Record<Placing, Run>[] = [];
  while (rounds.length < bench.options.repeats) {
    rounds.push({
      'Three, tables together': await play(bench, cluster, 'Three, tables together'),
      'One node': await play(bench, cluster, 'One node'),
      'Three, players spread': await play(bench, cluster, 'Three, players spread'),
    });
  }
  return rounds;
}

export async function nodes(bench: Bench): Promise<Findings> {
  const bluffhouse = await withNoGames(bench);
  const started: BluffhouseServer[] = [];
  const start = async (PROJECTIONS: 'only' | 'off'): Promise<BluffhouseServer> => {
    const server = await bluffhouse.start({ PROJECTIONS });
    started.push(server);
    return server;
  };
  let rounds: Record<Placing, Run>[];
  try {
    const [projecting, idle] = [await start('only'), await start('off')];
    const playing = await Promise.all(Array.from({ length: PLAYING_NODES }, () => start('off')));
    rounds = await playAll(bench, { projecting, idle, playing });
  } finally {
    await Promise.all(started.map((server) => server.stop()));
  }

  const columns = ['movesPerSecond', 'p99Ms', 'busiestCpuUs', 'idleCpuUs', 'projectingCpuUs', 'postgresCpuUs'] as const;
  printTable(
    [`${TABLES} tables of ${SEATS}`, 'moves/s', 'p99 ms', 'busiest µs', 'idle µs', 'projections µs', 'Postgres µs'],
    (Object.keys(PLACINGS) as Placing[]).map((placing) => [
      placing,
      ...columns.map((column) => median(rounds.map((round) => round[placing][column]))),
    ]),
  );
  // Ratios are taken within a round, since the machine's speed drifts.
  const gainOf = (placing: Placing): number =>
    median(rounds.map((round) => round['One node'].busiestCpuUs / round[placing].busiestCpuUs));
  const idleShare = median(rounds.map(({ 'One node': run }) => run.idleCpuUs / run.busiestCpuUs));
  return {
    figures: { nodes: rounds },
    targets: [
      atLeast('Three nodes against one, tables together', gainOf('Three, tables together'), 2.4),
      atLeast('Three nodes against one, players spread', gainOf('Three, players spread'), 1.6),
      under("An idle node's CPU, in % of a serving one's", 100 * idleShare, 5),
    ],
  };
}
