import { randomUUID } from 'node:crypto';
import { startProxy } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { eventStoreDbForTests } from '../../../../libs/event-store/test/index.js';
import { freshDatabase } from '../../../../tools/test/database.js';
import { eventually, plainMove, TestServer } from '../../test/harness.js';
import { ON_POSTGRES } from '../../test/stores.js';

const isReady = async (server) => (await fetch(`${server.url}/health/ready`)).ok;

async function watchedTable(server) {
  const { id, players, view } = await server.table();
  const sockets = await Promise.all(players.map((player) => player.follow(id)));
  const bid = { id: randomUUID(), ...plainMove(view) };
  const pushed = async () => {
    await Promise.all(sockets.map((socket) => socket.ask({ type: 'ping' })));
    return sockets.map((socket) => socket.events.map(({ type }) => type));
  };
  return { id, view, bid, pushed, opener: players[view.state.toAct] };
}

describe('when Postgres fails', () => {
  let server, proxy, sql;

  beforeAll(async () => {
    const url = await freshDatabase();
    proxy = await startProxy(url);
    sql = postgres(url);
    server = await TestServer.start({ ...ON_POSTGRES, DATABASE_URL: proxy.url, LOG_LEVEL: 'silent' });
  });
  afterAll(async () => {
    await server.stop();
    await Promise.all([proxy.close(), sql.end()]);
  });

  it('shows a failed append to nobody, and takes the same command afterwards', async () => {
    const { id, view, bid, pushed, opener } = await watchedTable(server);
    await sql`alter table log.events add constraint no_bids check (type <> 'BidPlaced') not valid`;
    expect((await opener.send(id, bid)).status).toBeGreaterThanOrEqual(500);
    expect(await opener.view(id)).toMatchObject({ revision: view.revision, state: { bid: null } });
    expect(await pushed()).toEqual([[], []]);

    await sql`alter table log.events drop constraint no_bids`;
    await opener.act(id, bid);
    expect(await pushed()).toEqual([['BidPlaced'], ['BidPlaced']]);
  });

  it('answers 503 and is not ready while Postgres is away, and recovers unaided', async () => {
    const { id, bid, pushed, opener } = await watchedTable(server);
    proxy.refuse();
    const answers = await Promise.all([
      ...[1, 2, 3, 4].map(() => opener.send(id, bid)),
      opener.get('/lobby'),
      opener.post('/games', { game: 'liars-dice' }),
      server.request('POST', '/guests', { name: 'Ann' }),
    ]);
    expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual(Array(7).fill('503 store-unavailable'));
    expect(await isReady(server)).toBe(false);
    expect(await pushed()).toEqual([[], []]);

    proxy.heal();
    await eventually(() => isReady(server));
    await eventually(async () => (await opener.send(id, bid)).status === 200);
    expect(await pushed()).toEqual([['BidPlaced'], ['BidPlaced']]);
  });
});

it('shows a move whose answer from EventStoreDB was lost, once, and takes its retry as a repeat', async () => {
  const eventStoreDb = await eventStoreDbForTests();
  const proxy = await startProxy(eventStoreDb.url);
  const server = await TestServer.start({ EVENTSTORE_URL: proxy.url, LOG_LEVEL: 'silent' });
  try {
    const { id, view, bid, pushed, opener } = await watchedTable(server);
    proxy.admit('refuse');
    proxy.loseAnswers();
    expect((await opener.send(id, bid)).status).toBe(503);
    expect(await pushed()).toEqual([[], []]);

    proxy.cut();
    proxy.heal();
    await eventually(async () => (await pushed()).flat().length > 0);
    expect((await opener.act(id, bid)).revision).toBe(view.revision + 1);
    expect(await pushed()).toEqual([['BidPlaced'], ['BidPlaced']]);
  } finally {
    await server.stop();
    await proxy.close();
    await eventStoreDb.close();
  }
});
