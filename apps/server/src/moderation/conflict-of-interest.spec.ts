import postgres from 'postgres';
import { eventually, outcome, playOut, TestServer } from '../../test/harness.js';
import { read, sanction, seat, trySanction, undo } from '../../test/moderation.js';

let server, other, sql;
beforeAll(async () => {
  server = await TestServer.start();
  other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
  sql = postgres(server.env.DATABASE_URL, { max: 1 });
});
afterAll(() => Promise.all([server.stop(), other.stop(), sql.end()]));

it('keeps staff off an opponent, on any node, until the game is over', async () => {
  const [rival, ann] = [await server.moderator('Rival', 'admin'), await server.account('Ann')];
  const gameId = await seat([rival, ann], 'liars-dice', { roundLimit: 1 });
  const warning = await sanction(rival, ann, { kind: 'warn' });
  await rival.act(gameId, { type: 'StartGame' });
  await eventually(
    async () => (await sql`select from read.live_games where id = ${gameId} and status = 'playing'`).length,
  );
  for (const staff of [rival, rival.on(other)]) {
    expect([
      outcome(await trySanction(staff, ann, { kind: 'ban', hours: null })),
      outcome(await trySanction(staff, ann, { kind: 'rename', name: 'Loser' })),
      outcome(await staff.post(`/admin/players/${ann.id}/password-reset`)),
      outcome(await staff.request('DELETE', `/admin/players/${ann.id}`)),
      await undo(staff, warning),
    ]).toEqual(Array(5).fill('403 own-game'));
  }
  expect(await read(rival, `/admin/players/${ann.id}`)).toMatchObject({
    canSanction: false,
    stake: { barred: true },
  });
  expect(await sanction(await server.admin(), ann, { kind: 'warn' })).toMatchObject({ conflicted: false });
  await playOut(gameId, [rival, ann]);
  expect(await undo(rival, warning)).toBe('204');
});
