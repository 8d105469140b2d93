import postgres from 'postgres';
import { eventually, outcome, playOut, succeeded, TestServer } from '../../test/harness.js';

describe('read models that are locked', () => {
  let server, sql;

  beforeAll(async () => {
    server = await TestServer.start();
    sql = postgres(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), sql.end()]));

  async function whileLocked(like: string, work: () => Promise<unknown>) {
    const tables = await sql`select tablename from pg_tables where schemaname = 'read' and tablename like ${like}`;
    await sql.begin(async (transaction) => {
      await transaction.unsafe(`lock table ${tables.map(({ tablename }) => `read.${tablename}`).join()}`);
      await work();
    });
  }

  it('stop neither play, sign-in nor readiness, are refused, and catch up afterwards', async () => {
    const reader = await server.guest();
    let winner;
    await whileLocked('%', async () => {
      const paths = ['/leaderboards/liars-dice', `/players/${reader.id}/history`, '/tournaments'];
      const answers = Promise.all(Array.from({ length: 18 }, (_, index) => reader.get(paths[index % 3])));
      const { id, players } = await server.table({ options: { roundLimit: 1 } });
      expect((await playOut(id, players)).status).toBe('finished');
      [winner] = players;
      await server.admin();
      expect(outcome(await server.request('GET', '/health/ready'))).toBe('200');
      expect(new Set((await answers).map(outcome))).toEqual(new Set(['503 store-unavailable']));
    });
    await eventually(async () => (await winner.get(`/players/${winner.id}/history`)).body.games?.length === 1);
  });

  it('stop neither the lobby, quick match nor the clock of a game in memory', async () => {
    const [host, guest] = [await server.guest(), await server.guest()];
    const listed = async (player, path) => succeeded(await player.get(path)).games.map(({ id }) => id);
    await whileLocked('%', async () => {
      const hidden = await server.table({ options: { turnSeconds: 2 } });
      const { id } = succeeded(await host.post('/quick-match', { game: 'pants-on-fire' }));
      expect(succeeded(await guest.post('/quick-match', { game: 'pants-on-fire' })).id).toBe(id);
      expect(await listed(guest, '/lobby')).toEqual([id]);
      expect(await listed(host, '/me/games')).toEqual([id]);

      const socket = await hidden.players[0].follow(hidden.id);
      await eventually(() => socket.view.turn > hidden.view.turn);
    });
  });

  it('of the stats stop neither the lobby nor quick match', async () => {
    const player = await server.guest();
    await whileLocked('stat%', async () => {
      let refused = 0;
      const flood = Array.from({ length: 16 }, () => player.get('/leaderboards/liars-dice').then(() => refused++));
      const { id } = succeeded(await player.post('/quick-match', { game: 'liars-dice' }));
      expect(refused).toBeLessThan(flood.length);
      await eventually(async () => succeeded(await player.get('/lobby')).games.some((game) => game.id === id));
      await Promise.all(flood);
    });
  });
});
