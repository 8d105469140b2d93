import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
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
