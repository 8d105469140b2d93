import { newAccount, outcome, PASSWORD, TestServer } from '../../../test/harness.js';
import { ROUTES } from '../../../test/routes.js';

describe('a browser whose tabs share a cookie', () => {
  let server;
  beforeAll(async () => void (server = await TestServer.start()));
  afterAll(() => server.stop());

  const from = (holder, named?: string) => ({
    cookie: `bluffhouse_session=${holder.token}`,
    origin: server.url,
    ...(named && { 'bluffhouse-player': named }),
  });
  const signIn = ({ username }, headers, password = PASSWORD) =>
    server.request('POST', '/sessions', { username, password }, headers).then(outcome);

  it('is refused on every route that needs a session, if the page names another player', async () => {
    const [admin, shown] = [await server.admin(), await server.guest()];
    const routes = Object.keys(ROUTES).filter((route) => ROUTES[route] !== 'anonymous');
    expect(routes).toContain('DELETE /me');
    for (const route of routes) {
      const [method, path] = route.replace(/:\w+/g, shown.id).split(' ');
      const answer = await server.request(method, path, undefined, from(admin, shown.id));
      expect(`${route} ${outcome(answer)}`).toBe(`${route} 409 wrong-player`);
    }
  });

  it('is served if the request names its player, or no player at all', async () => {
    const [ann, bob] = [await server.guest(), await server.guest()];
    const ask = async (path, named?) => outcome(await server.request('GET', path, undefined, from(ann, named)));
    expect([await ask('/me'), await ask('/me', ann.id.toUpperCase()), await ask('/me', 'nobody')]).toEqual([
      '200',
      '200',
      '409 wrong-player',
    ]);
    const download = (player) => ask(`/me/history/export?format=json&forPlayer=${player.id}`);
    expect([await download(ann), await download(bob)]).toEqual(['200', '409 wrong-player']);
  });

  it.each([
    ['/sessions', ({ username }) => ({ username, password: PASSWORD })],
    ['/accounts', () => newAccount()],
    ['/guests', () => ({ name: 'New' })],
  ])('ends its earlier session, and that alone, on POST %s', async (path, body) => {
    const [ann, bob] = [await server.account(), await server.account()];
    const phone = await server.signIn(ann.username);
    const otherTab = await ann.socket();
    expect(outcome(await server.request('POST', path, body(bob), from(ann, ann.id)))).toBe('201');
    expect([await otherTab.closeCode, outcome(await ann.get('/me'))]).toEqual([4401, '401 session-ended']);
    expect(outcome(await phone.get('/me'))).toBe('200');
  });

  it('keeps a guest of whom the page knows nothing, or whose sign-in fails, as a program with a cookie jar does', async () => {
    const [guest, bob] = [await server.guest(), await server.account()];
    expect(await signIn(bob, from(guest, 'nobody'))).toBe('409 wrong-player');
    expect(await signIn(bob, from(guest, guest.id), 'a wrong password')).toBe('401 wrong-credentials');
    expect(await signIn(bob, { cookie: from(guest).cookie })).toBe('201');
    expect(outcome(await guest.get('/me'))).toBe('200');
    await guest.request('DELETE', '/sessions/current');
    expect(await signIn(bob, from(guest, 'nobody'))).toBe('201');
  });
});
