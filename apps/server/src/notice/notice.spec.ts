import { MAX_NOTICE_LENGTH } from '@bluffhouse/contracts';
import { startProxy } from '@bluffhouse/test-support';
import { eventually, outcome, succeeded, TestServer } from '../../test/harness.js';

describe('the notice to everyone', () => {
  let server, other, proxy, admin;

  beforeAll(async () => {
    server = await TestServer.start();
    proxy = await startProxy(server.env.DATABASE_URL);
    other = await TestServer.start({ DATABASE_URL: proxy.url, LOG_LEVEL: 'silent' });
    admin = await server.admin();
  });
  afterAll(async () => {
    await Promise.all([server.stop(), other.stop()]);
    await proxy.close();
  });

  const put = (body) => admin.request('PUT', '/admin/notice', body);
  const set = async (body) => succeeded(await put(body));
  const clear = async () => succeeded(await admin.request('DELETE', '/admin/notice'));
  const shownOn = async (node) => succeeded(await node.request('GET', '/notice')).notice;
  const heard = (socket) => socket.all('notice').map(({ notice }) => notice);

  it('is set, changed and cleared for sockets on every node and for visitors, and is in the staff log', async () => {
    const guest = await server.guest();
    const sockets = [await guest.socket(), await guest.on(other).socket()];
    const steps = [
      () => set({ text: ' Closing <b>soon</b>\n🐙 ' }),
      () => set({ text: 'Back at six', endsAt: '2999-01-01T07:00:00+01:00' }),
      () => clear().then(() => null),
    ];
    const wanted = [];
    for (const step of steps) {
      wanted.push(await step());
      await eventually(() => sockets.every((socket) => heard(socket).length === wanted.length));
      expect([await shownOn(server), await shownOn(other)]).toEqual([wanted.at(-1), wanted.at(-1)]);
    }
    expect(sockets.map(heard)).toEqual([wanted, wanted]);
    const endsAt = '2999-01-01T06:00:00.000Z';
    expect(wanted).toMatchObject([{ text: 'Closing <b>soon</b> 🐙', endsAt: null }, { endsAt }, null]);

    await clear();
    expect(succeeded(await admin.get('/admin/log')).entries).toMatchObject([
      { action: 'clear-notice', staff: { playerId: admin.id } },
      { action: 'set-notice', note: 'Back at six', details: { endsAt } },
      { action: 'set-notice', note: 'Closing <b>soon</b> 🐙' },
    ]);
  });

  it('goes by itself at its end', async () => {
    await set({ text: 'Until further notice' });
    const socket = await admin.socket();
    const endsAt = new Date(Date.now() + 3000).toISOString();
    await set({ text: 'Not for long', endsAt });
    await eventually(() => heard(socket).at(-1) === null);
    expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(endsAt));
    await server.stop();
    await server.resume();
    expect(await shownOn(server)).toBeNull();
  });

  it('outlasts a restart, is served while storage is away, and catches up afterwards', async () => {
    const first = await set({ text: 'The database is moving' });
    await other.stop();
    await other.resume();
    proxy.refuse();
    const second = await set({ text: 'The database has moved' });
    expect(await shownOn(other)).toEqual(first);
    proxy.heal();
    await eventually(async () => (await shownOn(other)).id === second.id);
  });

  it.each([
    [{}, /^text:/],
    [{ text: ' ' }, /blank/],
    [{ text: 'x'.repeat(MAX_NOTICE_LENGTH + 1) }, /280 characters/],
    [{ text: 'a\u0000b' }, /control/],
    [{ text: 'Hello', endsAt: '2999-01-01T07:00' }, /^endsAt: Must be a time with its zone/],
    [{ text: 'Hello', endsAt: '2001-01-01T07:00:00Z' }, /future/],
    [{ text: 'Hello', endsAt: '9999-12-31T23:59:59-01:00' }, /year/],
  ])('refuses %j, and keeps the notice that stands', async (body, detail) => {
    const standing = await set({ text: 'Standing' });
    const answer = await put(body);
    expect([outcome(answer), answer.body.detail]).toEqual(['400 invalid-request', expect.stringMatching(detail)]);
    expect(await shownOn(server)).toEqual(standing);
  });
});
