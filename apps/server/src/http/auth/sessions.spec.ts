import { randomUUID } from 'node:crypto';
import { openDatabase } from '@bluffhouse/db';
import { outcome, PASSWORD, succeeded, TestServer } from '../../../test/harness.js';
import { describeDevice } from '../../accounts/device.js';

describe('sessions', () => {
  let server, other, database;
  beforeAll(async () => {
    server = await TestServer.start();
    other = await TestServer.start({ ...server.env, PORT: '0' });
    database = openDatabase(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), other.stop(), database.$disconnect()]));

  const sessionsOf = async (player) => succeeded(await player.get('/me/sessions')).sessions;
  const lastUsed = (player, daysAgo) =>
    database.session.updateMany({
      where: { playerId: player.id },
      data: { lastUsedAt: new Date(Date.now() - daysAgo * 86_400_000) },
    });

  it('are listed with their device and last use, the current one first', async () => {
    const player = await server.account();
    const credentials = { username: player.username, password: PASSWORD };
    await server.request('POST', '/sessions', credentials, { 'user-agent': 'curl/8.0' });
    await lastUsed(player, 2);
    const [current, idle] = await sessionsOf(player);
    expect([current, idle]).toMatchObject([{ current: true }, { current: false, device: 'curl' }]);
    expect(current.lastUsedAt >= current.createdAt).toBe(true);
    expect(idle.lastUsedAt < idle.createdAt).toBe(true);
  });

  const newPassword = 'something quite new';
  it.each([
    ['it signs out', (_, ending) => ending.request('DELETE', '/sessions/current')],
    ['it is revoked', (staying, _, id) => staying.request('DELETE', `/me/sessions/${id}`)],
    ['all others are revoked', (staying) => staying.request('DELETE', '/me/sessions')],
    [
      'the password changes',
      (staying) => staying.request('PUT', '/me/password', { currentPassword: PASSWORD, newPassword }),
    ],
  ])('end on every node, sockets too, when %s', async (_, end) => {
    const staying = await server.account();
    const ending = await server.signIn(staying.username);
    const [kept, ...sockets] = await Promise.all([staying, ending, ending.on(other)].map((each) => each.socket()));
    succeeded(await end(staying, ending, (await sessionsOf(ending))[0].id));
    expect(outcome(await ending.get('/me'))).toBe('401 session-ended');
    for (const socket of sockets) {
      expect(await socket.closeCode).toBe(4401);
      expect(socket.all('problem')).toMatchObject([{ problem: { code: 'session-ended' } }]);
    }
    expect(outcome(await ending.on(other).get('/me'))).toBe('401 session-ended');
    expect((await kept.ask({ type: 'ping' })).type).toBe('pong');
    expect(await sessionsOf(staying)).toHaveLength(1);
  });

  it('end on a node that missed the news, once it has the database back', async () => {
    const player = await server.guest();
    const socket = await player.on(other).socket();
    await database.session.deleteMany({ where: { playerId: player.id } });
    await database.$queryRaw`
      select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and application_name = 'bluffhouse_signals'`;
    expect(await socket.closeCode).toBe(4401);
  });

  it('cannot be revoked by another player', async () => {
    const [owner, stranger] = [await server.guest(), await server.guest()];
    await stranger.request('DELETE', `/me/sessions/${(await sessionsOf(owner))[0].id}`);
    expect(await sessionsOf(owner)).toHaveLength(1);
  });

  it('need the old password to change it', async () => {
    const player = await server.account();
    const change = (currentPassword) => player.request('PUT', '/me/password', { currentPassword, newPassword });
    expect(outcome(await change('a wrong guess'))).toBe('403 wrong-password');
    expect(outcome(await change(PASSWORD))).toBe('204');
    await expect(server.signIn(player.username)).rejects.toThrow('wrong-credentials');
    expect((await server.signIn(player.username, newPassword)).id).toBe(player.id);
  });

  it('do not outlive a change of password that they raced', async () => {
    const player = await server.account();
    const changing = player.request('PUT', '/me/password', { currentPassword: PASSWORD, newPassword });
    await Promise.allSettled(Array.from({ length: 8 }, () => other.signIn(player.username)));
    succeeded(await changing);
    expect(await sessionsOf(player)).toHaveLength(1);
  });

  it('end after a year without use', async () => {
    const player = await server.guest();
    await lastUsed(player, 366);
    expect(outcome(await player.get('/me'))).toBe('401 session-ended');
  });

  it('number at most 100, and the least recently used goes', async () => {
    const player = await server.account();
    await lastUsed(player, 1);
    const data = Array.from({ length: 99 }, () => ({ id: randomUUID(), tokenHash: randomUUID(), playerId: player.id }));
    await database.session.createMany({ data });
    expect(await sessionsOf(await server.signIn(player.username))).toHaveLength(100);
    expect(outcome(await player.get('/me'))).toBe('401 session-ended');
  });

  it.each([
    ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1', 'Safari on iPhone'],
    ['Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36', 'Chrome on Android'],
    ['Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0', 'Edge on Windows'],
    ['<script>', 'A program'],
    [undefined, undefined],
  ])('describe %s as %s', (userAgent, device) => expect(describeDevice(userAgent)).toBe(device));
});
