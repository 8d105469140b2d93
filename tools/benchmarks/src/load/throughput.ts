// 100 tables at full speed, on Bluffhouse and on each peer in turn.
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '@bluffhouse/test-support';
import type { Protocol, Server } from './contender.js';
import { installPeers, peerScript } from './install-peers.js';
import { type Measurement, underLoad } from './measure.js';
import type { ContenderId } from './options.js';
import type { Bench, Findings } from './part.js';
import { atLeast, figure, printTable, under } from './report.js';
import { startScript } from './scripts.js';

export const TABLES = 100;

interface Contender {
  readonly title: string;
  readonly protocol: Protocol;
  readonly isDurable?: boolean;
}

interface Result extends Measurement {
  readonly id: ContenderId;
  readonly catchUpSeconds?: number;
}

const CONTENDERS: Record<ContenderId, Contender> = {
  bluffhouse: { title: 'Bluffhouse', protocol: 'bluffhouse' },
  boardgameioMemory: { title: 'boardgame.io, memory', protocol: 'boardgameio' },
  boardgameioPostgres: { title: 'boardgame.io, Postgres', protocol: 'boardgameio', isDurable: true },
  colyseus: { title: 'Colyseus, memory', protocol: 'colyseus' },
  floor: { title: 'The group-commit floor', protocol: 'floor', isDurable: true },
};

const COLUMNS = {
  movesPerSecond: 'moves/s',
  p50Ms: 'p50 ms',
  p99Ms: 'p99 ms',
  serverCpuUs: 'server µs',
  postgresCpuUs: 'Postgres µs',
  loadCpuUs: 'load µs',
  machineCpuUs: 'machine µs',
  memoryMb: 'MB',
};
type Field = keyof typeof COLUMNS;
const FIELDS = Object.keys(COLUMNS) as Field[];

async function start({ protocol, isDurable }: Contender, { bluffhouse, postgres }: Bench): Promise<Server> {
  if (protocol === 'bluffhouse') return bluffhouse.start();
  const env = isDurable ? { DATABASE_URL: await postgres.freshDatabase() } : {};
  const { pid, hello, stop } = await startScript(peerScript(protocol), env);
  return { protocol, pid, port: Number(hello), stop };
}

async function runOnce(id: ContenderId, bench: Bench): Promise<Result> {
  const { postgres, options } = bench;
  const contender = CONTENDERS[id];
  const server = await start(contender, bench);
  return underLoad({ server, postgres, count: TABLES }, async (load) => {
    await sleep(options.warmUp * 1000);
    const result = await load.measure(options.seconds);
    if (result.stalledTables > 0) throw new Error(`${result.stalledTables} tables of ${contender.title} stood still.`);
    return { id, ...result, ...(server.caughtUp && { catchUpSeconds: await load.catchUpSeconds() }) };
  });
}

export async function throughput(bench: Bench): Promise<Findings> {
  const { contenders: ids, repeats, eventStoreUrl } = bench.options;
  if (ids.some((id) => id !== 'bluffhouse')) await installPeers();
  const runs: Result[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    // Each repeat starts at another contender, so that a drift in the machine's speed falls on all alike.
    const first = (2 * repeat) % ids.length;
    for (const id of [...ids.slice(first), ...ids.slice(0, first)]) {
      const run = await runOnce(id, bench);
      console.log(`${CONTENDERS[run.id].title}: ${figure(run.movesPerSecond)} moves/s`);
      runs.push(run);
    }
  }

  const medianOf = (id: ContenderId, field: Field): number =>
    median(runs.filter((run) => run.id === id).map((run) => run[field]));
  const ratioTo = (id: ContenderId): number =>
    medianOf('bluffhouse', 'movesPerSecond') / medianOf(id, 'movesPerSecond');
  printTable(
    [`Medians of ${repeats}; CPU a move`, ...Object.values(COLUMNS), 'Bluffhouse ÷'],
    ids.map((id) => [CONTENDERS[id].title, ...FIELDS.map((field) => medianOf(id, field)), ratioTo(id)]),
  );

  const catchUpSeconds = Math.max(...runs.flatMap((run) => run.catchUpSeconds ?? []));
  const [rival, times]: [ContenderId, number] = eventStoreUrl ? ['boardgameioPostgres', 5] : ['boardgameioMemory', 1.5];
  const targets = [
    ...(ids.includes(rival) ? [atLeast(`Times ${CONTENDERS[rival].title}`, ratioTo(rival), times)] : []),
    ...(ids.includes('floor') ? [atLeast('Share of the floor', ratioTo('floor'), eventStoreUrl ? 0.22 : 0.4)] : []),
    under('Projections catch up, worst run, s', catchUpSeconds, 2),
  ];
  const byContender = (valueOf: (id: ContenderId) => number): object =>
    Object.fromEntries(ids.map((id) => [id, valueOf(id)]));
  const medians = Object.fromEntries(FIELDS.map((field) => [field, byContender((id) => medianOf(id, field))]));
  return { figures: { ...medians, ratios: byContender(ratioTo), catchUpSeconds, runs }, targets };
}
