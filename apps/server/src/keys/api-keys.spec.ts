import { randomUUID } from 'node:crypto';
import { MAX_API_KEYS } from '@bluffhouse/contracts';
import { openDatabase } from '@bluffhouse/db';
import { outcome, succeeded, TestPlayer, TestServer } from '../../test/harness.js';
import { read } from '../../test/moderation.js';
import { ROUTES, SCOPED_ROUTES } from '../../test/routes.js';

let server: TestServer, admin: TestPlayer, database;
beforeAll(async () => {
  server = await TestServer.start();
  admin = await server.admin();
  database = openDatabase(server.env.DATABASE_URL);
});
afterAll(() => Promise.all([server.stop(), database.$disconnect()]));

describe('an API key', () => {
  it('is given once, stored hashed, listed with its last use, and dead once revoked', async () => {
    const made = await admin.post('/admin/api-keys', { name: 'League site', scopes: ['stats', 'feed', 'stats'] });
    expect([made.status, Object.keys(made.body)]).toEqual([201, ['id', 'key']]);
    const { id, key } = made.body;
    const listed = async () => (await read(admin, '/admin/api-keys')).keys.find((each) => each.id === id);
    expect(await listed()).toEqual({
      id,
      name: 'League site',
      scopes: ['feed', 'stats'],
      madeBy: { playerId: admin.id, name: 'Admin' },
      createdAt: expect.any(String),
      lastUsedAt: null,
    });
    const program = new TestPlayer(server, id, key);
    expect(outcome(await program.get('/leaderboards/liars-dice'))).toBe('200');
    expect((await listed()).lastUsedAt).toEqual(expect.any(String));

    const download = await read(admin, '/me/data');
    expect(download.apiKeysMade).toContainEqual(expect.objectContaining({ id, name: 'League site' }));
    const row = await database.apiKey.findUnique({ where: { id } });
    expect(JSON.stringify([row, download, await read(admin, '/admin/log')])).not.toContain(key.slice(4));
    expect(JSON.stringify(download)).not.toContain(row.keyHash);

    for (const _ of [1, 2]) expect(outcome(await admin.request('DELETE', `/admin/api-keys/${id}`))).toBe('204');
    expect(outcome(await program.get('/leaderboards/liars-dice'))).toBe('401 key-not-valid');
    expect(await listed()).toBeUndefined();
    const logged = await database.staffLogEntry.findMany({ orderBy: { id: 'asc' } });
    expect(logged.filter(({ details }) => details.keyId === id).map(({ action }) => action)).toEqual([
      'create-api-key',
      'revoke-api-key',
    ]);
  });

  it.each(Object.keys(SCOPED_ROUTES))('with the scope %s opens its own routes, and no other', async (scope) => {
    const program = await server.apiKey(scope);
    const opened: string[] = [];
    for (const route of Object.keys(ROUTES).filter((each) => ROUTES[each] !== 'anonymous')) {
      const [method, pattern] = route.split(' ');
      const answer = await program.request(method, pattern.replace(/:\w+/g, randomUUID()));
      expect([route, answer.status < 500]).toEqual([route, true]);
      if (outcome(answer) !== '403 out-of-scope') opened.push(route);
    }
    expect(opened.sort()).toEqual([...SCOPED_ROUTES[scope]].sort());
    expect(await (await program.socket()).closeCode).toBe(4403);
  });

  it('reads stats as a stranger does', async () => {
    const [program, player] = await Promise.all([server.apiKey('stats'), server.guest()]);
    expect(outcome(await program.get(`/players/${player.id}/history`))).toBe('200');
    succeeded(await player.request('PUT', '/me/page', { hidden: true }));
    expect(outcome(await program.get(`/players/${player.id}/history`))).toBe('403 page-hidden');
  });

  it('outlasts the admin who made it', async () => {
    const maker = await server.moderator('Leaver', 'admin');
    const { id, key } = succeeded(await maker.post('/admin/api-keys', { name: 'Board', scopes: ['overview'] }));
    succeeded(await maker.request('DELETE', '/me'));
    expect(outcome(await new TestPlayer(server, id, key).get('/admin/overview'))).toBe('200');
    expect((await read(admin, '/admin/api-keys')).keys[0]).toMatchObject({ id, madeBy: null });
  });

  it.each([
    [{ name: 'A', scopes: ['feed', 'ban'] }, 'scopes.1: "ban" is no scope. The scopes are feed, stats, overview.'],
    [{ name: 'A', scopes: [] }, 'scopes: Must name at least one scope.'],
    [{ name: ' ', scopes: ['feed'] }, 'name: Must not be blank.'],
  ])('is not made from %j', async (request, detail) => {
    const before = await database.apiKey.count();
    expect((await admin.post('/admin/api-keys', request)).body).toMatchObject({ status: 400, detail });
    expect(await database.apiKey.count()).toBe(before);
  });

  it('is refused past the most that a site may have', async () => {
    const length = MAX_API_KEYS - (await database.apiKey.count());
    const row = () => ({ id: randomUUID(), name: 'Filler', keyHash: randomUUID(), scopes: ['feed'] });
    await database.apiKey.createMany({ data: Array.from({ length }, row) });
    expect(outcome(await admin.post('/admin/api-keys', { name: 'A', scopes: ['feed'] }))).toBe('409 too-many-keys');
  });
});
