import { openDatabase } from '@bluffhouse/db';
import { openEventStore } from '@bluffhouse/event-store';
import { startProxy } from '@bluffhouse/test-support';
import { freshDatabase } from '../../../../tools/test/database.js';
import { eventually, outcome, plainMove } from '../../test/harness.js';
import { isReady, Nodes } from '../../test/nodes.js';
import { ON_POSTGRES } from '../../test/stores.js';
import { GameLog } from '../tables/game-log.js';
import { createLogger } from './logger.js';
import { isOutage } from './problems.js';
import { StorageHealth } from './storage-health.js';
import { StorageProbe } from './storage-probe.js';
import { DEFAULT_TIMING } from './timing.js';

const failsAsOutage = (work) => work.then(() => false, isOutage);
const newHealth = (isLogInPostgres = true) => new StorageHealth(createLogger('silent'), isLogInPostgres);

it("ends Postgres's queries, old and new, while it is known to be away", async () => {
  const link = await startProxy(await freshDatabase());
  // These limits outlast the test, so only the outage can end a query.
  const health = newHealth();
  const database = openDatabase(link.url, {
    connectMs: 600_000,
    queryMs: 600_000,
    awaySignal: () => health.postgresSignal,
  });
  const query = () => database.$queryRaw`select 1 as one`;
  await query();
  const inTransaction = database.$transaction(async (transaction) => {
    link.goSilent();
    setTimeout(() => health.noteFault('postgres', new Error('Silent.')), 50);
    await transaction.$queryRaw`select 1`;
  });
  expect(await failsAsOutage(inTransaction)).toBe(true);
  expect(await failsAsOutage(query())).toBe(true);

  link.heal();
  health.noteRecovery('postgres');
  expect(await query()).toEqual([{ one: 1 }]);
  await Promise.all([database.$disconnect(), link.close()]);
});

it('gives up on a call to the log that is in flight when its Postgres goes away', async () => {
  const health = newHealth();
  const reading = new GameLog({ health, store: { readStream: () => new Promise(() => {}) } }).read('game', -1);
  health.noteFault('postgres', new Error('Silent.'));
  expect(await failsAsOutage(reading)).toBe(true);
});

it('goes on reading an EventStoreDB while Postgres is away, and any log while the pool is slow or the disk full', async () => {
  for (const [isLogInPostgres, part] of [
    [false, 'postgres'],
    [true, 'pool'],
    [true, 'disk'],
  ]) {
    const health = newHealth(isLogInPostgres);
    health.noteFault(part, new Error('Away.'));
    expect([health.isUp, await health.unlessLogAway(async () => 'read')]).toEqual([false, 'read']);
  }
});

it('is up again only when every part is, and counts its time from then', () => {
  const now = jest.spyOn(Date, 'now').mockReturnValue(1000);
  const health = newHealth();
  now.mockReturnValue(2000);
  health.noteRecovery('log');
  expect(health.upSince).toBe(1000);
  for (const part of ['log', 'disk']) health.noteFault(part, new Error('Away.'));
  health.noteRecovery('log');
  expect(health.isUp).toBe(false);
  now.mockReturnValue(3000);
  health.noteRecovery('disk');
  now.mockReturnValue(4000);
  expect([health.isUp, health.upSince]).toEqual([true, 3000]);
  now.mockRestore();
});

it('does not try the log between a failed ping and a good one', async () => {
  const link = await startProxy(await freshDatabase());
  const store = await openEventStore({ databaseUrl: link.url, timeoutMs: 2000 });
  const resources = { store, health: newHealth(), timing: DEFAULT_TIMING, database: { $queryRaw: async () => [] } };
  const [log, probe] = [new GameLog(resources), new StorageProbe(resources)];
  const append = () => log.append('game', -1, [{ type: 'Noted', data: {}, metadata: {} }]);
  link.refuse();
  expect(await probe.isReady()).toBe(false);
  link.heal();
  expect(await Promise.all([append(), log.read('game', -1)].map(failsAsOutage))).toEqual([true, true]);

  probe.onApplicationBootstrap();
  await eventually(() => probe.isReady());
  await append();
  expect(await log.read('game', -1)).toHaveLength(1);
  await probe.onModuleDestroy();
  await store.close();
  await link.close();
});

it('answers 503 and is not ready while Postgres is silent, and recovers unaided', async () => {
  const nodes = await Nodes.open({ postgresSilenceMs: 1000, storeTimeoutMs: 2000 });
  try {
    const { server, link } = await nodes.start(ON_POSTGRES);
    const { id, players, view } = await server.table();
    const bid = () => players[view.state.toAct].send(id, plainMove(view));
    link.goSilent();
    await eventually(async () => !(await isReady(server)));
    const answers = await Promise.all([bid(), players[0].get('/lobby')]);
    expect(answers.map(outcome)).toEqual(['503 store-unavailable', '503 store-unavailable']);

    link.heal();
    await eventually(() => isReady(server));
    await eventually(async () => (await bid()).status === 200);
  } finally {
    await nodes.close();
  }
});

it('lets work wait until every report of storage being away is taken back, but not for ever', async () => {
  const health = newHealth();
  for (const part of ['postgres', 'log', 'pool', 'disk'] as const) health.noteFault(part, new Error('Away'));
  let hasWoken = false;
  const waiting = health.untilReachable(600_000).then(() => (hasWoken = true));
  health.noteRecovery('postgres');
  health.noteRecovery('log');
  await health.untilReachable(1);
  expect(hasWoken).toBe(false);
  health.noteRecovery('pool');
  await waiting;
});
