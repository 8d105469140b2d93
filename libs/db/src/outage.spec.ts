import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { until } from '@bluffhouse/test-support';
import { freshDatabase } from '../../../tools/test/database.js';
import { openDatabase } from './database.js';
import { isDatabaseAway } from './outage.js';

async function areAway(url: string) {
  const database = openDatabase(url);
  const queries = [database.player.findUnique({ where: { id: 'no id' } }), database.$queryRaw`select 1 / 0`];
  const answers = await Promise.all(queries.map((query) => query.then(() => 'answered', isDatabaseAway)));
  await database.$disconnect();
  return answers;
}

it('takes a reset or refused connection for an outage, in a raw query too', async () => {
  const server = createServer((socket) => socket.once('data', () => socket.resetAndDestroy())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `postgres://nobody@127.0.0.1:${(server.address() as AddressInfo).port}/none?sslmode=disable`;
  expect(await areAway(url)).toEqual([true, true]);
  await once(server.close(), 'close');
  expect(await areAway(url)).toEqual([true, true]);
});

it('takes no wrong query for one', async () => {
  expect(await areAway(await freshDatabase())).toEqual([false, false]);
});

it('outlives a connection that ends just as it passes from one query to the next', async () => {
  const url = await freshDatabase();
  const [database, observer] = [openDatabase(url, { maxConnections: 1 }), openDatabase(url)];
  const first = database.$executeRaw`select set_config('idle_session_timeout', '1', false), pg_sleep(0.3)`.then(String);
  const isAsleep = () =>
    observer.$executeRaw`select from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
  await until('the first query', () => Promise.race([isAsleep(), first]));
  const second = database.$executeRaw`select 1`.then(() => true, isDatabaseAway);
  await observer.$disconnect();
  // A busy process reads the first one's answer and Postgres's last words at once.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
  expect([await first, await second, await database.$executeRaw`select 1`]).toEqual(['1', true, 1]);
  await database.$disconnect();
});
