import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { eventually, plainMove, TestServer } from '../../test/harness.js';
import { itOnPostgres, openStoreOf, storedTypes } from '../../test/stores.js';

describe('clocks and bots', () => {
  let server, sql, store;

  beforeAll(async () => {
    server = await TestServer.start({ LOG_LEVEL: 'silent' });
    sql = postgres(server.env.DATABASE_URL);
    store = await openStoreOf(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), sql.end(), store.close()]));

  const isProjected = async (gameId) =>
    (await sql`select from read.live_games where id = ${gameId} and status = 'playing'`).count;

  it('gives fresh time for a clock that ran out while the server was down, and then fires it', async () => {
    const { id, players, view } = await server.table({ options: { turnSeconds: 3 } });
    await server.stop();
    await sleep(Date.parse(view.deadline) - Date.now());
    await server.resume();
    await eventually(async () => (await storedTypes(store, id)).includes('ClockExpired'));
    const events = (await players[0].events(id)).slice(view.revision + 1);
    expect(events[0]).toMatchObject({ type: 'ClockExtended', actor: { kind: 'clock' }, data: { reason: 'outage' } });
    expect(events.filter(({ type, data }) => type === 'ClockExpired' && data.turn === view.turn)).toHaveLength(1);
    expect(events.find(({ type }) => type === 'BidPlaced').data).toMatchObject({ quantity: 1, face: 2, auto: true });
  });

  itOnPostgres("fires once with two nodes, although another table's stream cannot be read", async () => {
    const broken = await server.table({ options: { turnSeconds: 2 } });
    await eventually(() => isProjected(broken.id));
    await sql`update log.events set type = 'Garbled' where stream = ${`game-${broken.id}`} and type = 'DiceRolled'`;
    await server.stop();
    await server.resume();
    const other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL, LOG_LEVEL: 'silent' });
    try {
      const { id, players } = await server.table({ options: { turnSeconds: 2 } });
      const socket = await players[1].on(other).follow(id);
      const expiries = () => socket.events.filter(({ type }) => type === 'ClockExpired').map(({ data }) => data.turn);
      await eventually(() => expiries().length >= 2);
      expect(expiries().slice(0, 2)).toEqual([1, 2]);
      expect((await broken.players[0].get(`/games/${broken.id}`)).status).toBe(500);
    } finally {
      await other.stop();
    }
  });

  it('plays bots and a stand-in with ordinary commands until the game ends', async () => {
    const { id, players } = await server.table({ start: false, options: { wildOnes: true, roundLimit: 6 } });
    for (const level of ['casual', 'sharp']) await players[0].act(id, { type: 'AddBot', level });
    await players[0].act(id, { type: 'StartGame' });
    await players[1].act(id, { type: 'LeaveGame' });
    const { seats } = await eventually(async () => {
      const view = await players[0].view(id);
      if (view.state.toAct === 0) await players[0].act(id, plainMove(view));
      return view.status === 'finished' && view;
    });
    expect(seats).toMatchObject([{ bot: null }, { away: 'left', rank: 4 }, { bot: 'casual' }, { bot: 'sharp' }]);
    const botSeats = (await players[0].events(id))
      .filter(({ actor }) => actor.kind === 'bot')
      .map(({ actor }) => actor.seat);
    expect(botSeats).toContain(1);
    expect(botSeats).not.toContain(0);
  });

  it('sets bots going again after a restart, with no clock and nobody looking', async () => {
    server.env.BOT_DELAY_MS = '10000';
    await server.stop();
    await server.resume();
    const { id, players, view } = await server.table();
    await players[view.state.toAct].act(id, { id: randomUUID(), type: 'LeaveGame' });
    await eventually(() => isProjected(id));
    server.env.BOT_DELAY_MS = '0';
    await server.stop();
    expect(await storedTypes(store, id)).not.toContain('BidPlaced');
    await server.resume();
    await eventually(async () => (await storedTypes(store, id)).includes('BidPlaced'));
  });
});
