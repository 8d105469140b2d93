import { randomUUID } from 'node:crypto';
import { openDatabase } from '@bluffhouse/db';
import { openEventStore } from '@bluffhouse/event-store';
import { startProxy } from '@bluffhouse/test-support';
import { freshDatabase } from '../../../../tools/test/database.js';
import { eventually, outcome, plainMove } from '../../test/harness.js';
import { isReady, Nodes } from '../../test/nodes.js';
import { ON_POSTGRES } from '../../test/stores.js';
import { failingFast } from './failing-fast.js';
import { isOutage } from './problems.js';

const failsAsOutage = (work) => work.then(() => false, isOutage);

it("ends Postgres's queries, old and new, while its breaker is tripped", async () => {
  const link = await startProxy(await freshDatabase());
  // These limits outlast the test, so only the breaker can end a query.
  const database = openDatabase(link.url, { connectMs: 600_000, queryMs: 600_000 });
  const query = () => database.$queryRaw`select 1 as one`;
  await query();
  const inTransaction = database.$transaction(async (transaction) => {
    link.goSilent();
    setTimeout(() => database.$breaker.trip(), 50);
    await transaction.$queryRaw`select 1`;
  });
  expect(await failsAsOutage(inTransaction)).toBe(true);
  expect(await failsAsOutage(query())).toBe(true);

  link.heal();
  database.$breaker.reset();
  expect(await query()).toEqual([{ one: 1 }]);
  await Promise.all([database.$disconnect(), link.close()]);
});

it('gives up on a call to the store that is in flight when the breaker trips', async () => {
  const { $breaker } = openDatabase('postgres://unused');
  const reading = failingFast({ readStream: () => new Promise(() => {}) }, $breaker).readStream('game');
  $breaker.trip();
  expect(await failsAsOutage(reading)).toBe(true);
});

it('does not try the store between a failed ping and a good one', async () => {
  const link = await startProxy(await freshDatabase());
  const store = failingFast(await openEventStore({ databaseUrl: link.url }));
  const append = () => store.append('game', -1, [{ id: randomUUID(), type: 'Noted', data: {}, metadata: {} }]);
  link.refuse();
  expect(await failsAsOutage(store.ping())).toBe(true);
  link.heal();
  expect(await Promise.all([append(), store.readStream('game')].map(failsAsOutage))).toEqual([true, true]);

  await eventually(async () => !(await failsAsOutage(store.ping())));
  await append();
  expect(await store.readStream('game')).toHaveLength(1);
  await store.close();
  await link.close();
});

it('answers 503 and is not ready while Postgres is silent, and recovers unaided', async () => {
  const nodes = await Nodes.open();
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
