import { eventually, outcome } from '../../test/harness.js';
import { isReady, Nodes } from '../../test/nodes.js';

let nodes;
beforeEach(async () => (nodes = await Nodes.open()));
afterEach(() => nodes.close());

it('drains: not ready, answers the commands in flight, and then sends sockets elsewhere', async () => {
  const [a] = await nodes.pair();
  const [byHttp, bySocket] = [await a.server.table({ start: false }), await a.server.table({ start: false })];
  const [busy, idle] = [await bySocket.players[0].socket(), await bySocket.players[1].socket()];

  // With company, starting a game reads the players, so this lock holds both commands in flight.
  const holder = await nodes.sql.reserve();
  await holder`begin`;
  await holder`lock table core.players`;
  const answers = Promise.all([
    byHttp.players[0].send(byHttp.id, { type: 'StartGame' }),
    busy.command(bySocket.id, { type: 'StartGame' }),
  ]);
  const waiting = () => nodes.sql`select from pg_stat_activity
    where datname = current_database() and wait_event = 'relation' and query like '%username%IS NOT NULL%'`;
  await eventually(async () => (await waiting()).count === 2);

  const drained = a.drain();
  expect(await isReady(a.server)).toBe(false);
  expect(await idle.closeCode).toBe(1012);
  expect(outcome(await a.server.request('GET', '/site'))).toBe('503 shutting-down');
  expect(busy.raw.readyState).toBe(busy.raw.OPEN);
  await holder`rollback`;
  holder.release();
  expect(await answers).toMatchObject([{ status: 200 }, { type: 'ack' }]);
  expect(await busy.closeCode).toBe(1012);
  await drained;
});
