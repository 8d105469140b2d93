// 100 tables at full speed, on Bluffhouse and on each peer in turn.
import { setTimeout as sleep } from 'node:timers/promises';
import { installPeers } from './install-peers.js';
import { median, underLoad } from './measure.js';
import { startScript } from './processes.js';
import { atLeast, figure, printTable, under } from './report.js';

export const TABLES = 100;

export const CONTENDERS = {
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

async function startPeer({ protocol, isDurable }, postgres) {
  const env = isDurable ? { DATABASE_URL: await postgres.freshDatabase() } : {};
  const peer = await startScript(`peers/${protocol}.js`, env);
  return { ...peer, port: peer.hello };
}

async function runOnce(id, { postgres, installation, options }) {
  const contender = CONTENDERS[id];
  const server = await (id === 'bluffhouse' ? installation.start() : startPeer(contender, postgres));
  return underLoad({ server, protocol: contender.protocol, postgres, count: TABLES }, async (load) => {
    await sleep(options.warmUp * 1000);
    const result = await load.measure(options.seconds);
    if (result.stalledTables > 0) throw new Error(`${result.stalledTables} tables of ${contender.title} stood still.`);
    return { id, ...result, ...(server.caughtUp && { catchUpSeconds: await load.catchUpSeconds() }) };
  });
}

export async function throughput(bench) {
  const { contenders: ids, repeats, eventStoreUrl } = bench.options;
  if (ids.some((id) => id !== 'bluffhouse')) await installPeers();
  const runs = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    // Each repeat starts at another contender, so that a drift in the machine's speed falls on all alike.
    for (const place of ids.keys()) {
      const run = await runOnce(ids[(place + 2 * repeat) % ids.length], bench);
      console.log(`${CONTENDERS[run.id].title}: ${figure(run.movesPerSecond)} moves/s`);
      runs.push(run);
    }
  }

  const valuesOf = (id, field) => runs.filter((run) => run.id === id).map((run) => run[field]);
  const byContender = (valueOf) => Object.fromEntries(ids.map((id) => [id, valueOf(id)]));
  const medians = Object.fromEntries(
    Object.keys(COLUMNS).map((field) => [field, byContender((id) => median(valuesOf(id, field)))]),
  );
  const ratios = byContender((id) => medians.movesPerSecond.bluffhouse / medians.movesPerSecond[id]);
  printTable(
    [`Medians of ${repeats}; CPU a move`, ...Object.values(COLUMNS), 'Bluffhouse ÷'],
    ids.map((id) => [CONTENDERS[id].title, ...Object.values(medians).map((column) => column[id]), ratios[id]]),
  );

  const catchUpSeconds = Math.max(...valuesOf('bluffhouse', 'catchUpSeconds'));
  const [rival, times] = eventStoreUrl ? ['boardgameioPostgres', 5] : ['boardgameioMemory', 1.5];
  const targets = [
    ...(ids.includes(rival) ? [atLeast(`Times ${CONTENDERS[rival].title}`, ratios[rival], times)] : []),
    under('Projections catch up, worst run, s', catchUpSeconds, 2),
  ];
  return { figures: { ...medians, ratios, catchUpSeconds, runs }, targets };
}
