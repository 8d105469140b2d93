import { once } from 'node:events';
import { request } from 'node:http';
import { MAX_MESSAGE_BYTES, MAX_TOURNAMENT_PLAYERS, MAX_UPLOAD_BYTES } from '@bluffhouse/contracts';
import { eventually, outcome, PASSWORD, playOut, succeeded, TestServer } from '../../test/harness.js';
import { repeatLastTwo } from '../../test/long-game.js';
import { openStoreOf } from '../../test/stores.js';
import { TestTournament } from '../../test/tournaments.js';
import { MAX_WAITING } from '../accounts/passwords.js';
import { OPEN_SOCKETS, RATES, USERNAME_MISSES } from './rates.js';

const times = (count, work) => Promise.all(Array.from({ length: count }, (_, index) => work(index)));
const tally = (outcomes) => outcomes.reduce((sums, each) => ({ ...sums, [each]: (sums[each] ?? 0) + 1 }), {});
const outcomesOf = async (count, send) => tally((await times(count, send)).map(outcome));
const from = (address) => ({ 'x-forwarded-for': address });
const LIMITED = '429 rate-limited';

test('a full tournament behind one address arrives, connects and enters all at once', async () => {
  const server = await TestServer.start({ RATE_LIMITS: 'on' });
  try {
    const tournament = await TestTournament.open(await server.account(), 0);
    const guests = await times(MAX_TOURNAMENT_PLAYERS, () => server.guest());
    const withSecondTabs = [...guests, ...guests.slice(0, 64)];
    await Promise.all(withSecondTabs.map((guest) => guest.socket()));
    await Promise.all(guests.map((guest) => tournament.enter(guest)));
    expect((await tournament.view()).standings).toHaveLength(MAX_TOURNAMENT_PLAYERS);
  } finally {
    await server.stop();
  }
}, 120_000);

describe('rate limits', () => {
  let server;
  beforeAll(async () => {
    // Long windows, so that a slow machine cannot carry a burst over into the next one.
    for (const rate of Object.values(RATES)) rate.seconds = 600;
    // Several tests go past this one, and each guest takes time.
    RATES.guest.perNetwork = 100;
    // Each use of these is costly.
    RATES.backlog.perPlayer = 2;
    RATES.openapi.perNetwork =
      RATES.document.perNetwork =
      RATES.oidc.perNetwork =
      RATES['sign-out'].perPlayer =
      RATES.watch.perPlayer =
        5;
    server = await TestServer.start({ RATE_LIMITS: 'on', TRUST_PROXY: 'loopback' });
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => server.stop());

  const newGuest = (address, node = server) => node.request('POST', '/guests', { name: 'Ann' }, from(address));
  const signIn = (username, password, address) =>
    server.request('POST', '/sessions', { username, password }, from(address));

  it('let thirty people behind one address sign in, mistype and play', async () => {
    const node = await TestServer.start({ ...server.env, PORT: '0' });
    const playTable = async () => {
      const { id, players } = await node.table({ seats: 5, options: { roundLimit: 5 } });
      for (const player of players) {
        const username = `u${player.id.slice(0, 8)}`;
        succeeded(await player.post('/me/account', { username, password: PASSWORD }));
        await expect(node.signIn(username, 'a slip')).rejects.toThrow('401');
        await node.signIn(username);
        expect(await outcomesOf(3, () => player.get('/codes/AAAAAA'))).toEqual({ '404 code-not-found': 3 });
        await times(3, () => player.follow(id));
        succeeded(await player.post(`/games/${id}/chat`, { text: 'Hello' }));
      }
      return (await playOut(id, players)).status;
    };
    expect(tally(await times(6, playTable).finally(() => node.stop()))).toEqual({ finished: 6 });
  });

  it("let one network's sign-ins all wait their turn, and hold up no other network's", async () => {
    const accounts = await times(3, () => server.account());
    let answered = 0;
    const count = (answer) => (answered++, answer);
    const flood = times(MAX_WAITING + 10, (n) => signIn(accounts[n % 2].username, PASSWORD, '192.0.2.90').then(count));
    await eventually(() => answered > 0);
    expect(outcome(await signIn(accounts[2].username, PASSWORD, '192.0.2.91'))).toBe('201');
    expect(answered).toBeLessThan(MAX_WAITING);
    expect(tally((await flood).map(outcome))).toEqual({ 201: MAX_WAITING + 10 });
  });

  it('count the size of long messages, on HTTP and sockets together, and let short ones through', async () => {
    const { perPlayer } = RATES.volume;
    RATES.volume.perPlayer = 150;
    const node = await TestServer.start({ ...server.env, PORT: '0' }).finally(
      () => (RATES.volume.perPlayer = perPlayer),
    );
    try {
      const { id, players } = await node.table({ start: false });
      const long = { type: 'AddBot', level: 'x'.repeat(100_000) };
      expect(outcome(await players[0].send(id, long))).toBe('400 invalid-request');
      expect(outcome(await players[0].send(id, long))).toBe(LIMITED);
      expect((await (await players[0].socket()).command(id, long)).problem.detail).toMatch(/^Too many long messages/);
      await players[0].act(id, { type: 'AddBot' });
    } finally {
      await node.stop();
    }
  });

  it('count new guests by network, say when to come back, and then let them in', async () => {
    const { perNetwork, seconds } = RATES.guest;
    expect(await outcomesOf(perNetwork + 1, (n) => newGuest(`2001:db8:0:1::${n}`))).toEqual({
      201: perNetwork,
      [LIMITED]: 1,
    });
    const refused = await newGuest('203.0.113.1, 2001:db8:0:1::ffff');
    expect(refused.headers.get('retry-after')).toBe(`${refused.body.retryAfterSeconds}`);
    expect(refused.body.retryAfterSeconds).toBeLessThanOrEqual(seconds);
    expect(refused.headers.get('content-type')).toContain('application/problem+json');
    expect(refused.body.detail).toMatch(/^Too many new guests. Try again in \d+ minutes.$/);
    expect(outcome(await newGuest('2001:db8:0:2::1'))).toBe('201');
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + seconds * 1000);
    expect(outcome(await newGuest('2001:db8:0:1::1'))).toBe('201');
  });

  it.each([
    ['ignore forwarded addresses without TRUST_PROXY', { TRUST_PROXY: '' }, (n) => `192.0.2.${n}`, 1],
    ['ignore them from a proxy that is not listed', { TRUST_PROXY: '198.51.100.0/24' }, (n) => `192.0.2.${n}`, 1],
    ['are gone with RATE_LIMITS=off', { RATE_LIMITS: 'off' }, () => '192.0.2.1', undefined],
  ])('%s', async (_, settings, addressOf, refused) => {
    const node = await TestServer.start({ ...server.env, PORT: '0', ...settings });
    const burst = outcomesOf(RATES.guest.perNetwork + 1, (n) => newGuest(addressOf(n), node));
    expect((await burst.finally(() => node.stop()))[LIMITED]).toBe(refused);
  });

  it('stop guesses at a password, but not its owner', async () => {
    const { username } = await server.account();
    const { perNetwork, inAll } = USERNAME_MISSES;
    const guesses = (count, address) => outcomesOf(count, () => signIn(username.toUpperCase(), 'a guess', address));
    for (let network = 0; network < inAll / perNetwork; network++) {
      expect(await guesses(perNetwork + 2, `192.0.2.${network}`)).toEqual({
        '401 wrong-credentials': perNetwork,
        [LIMITED]: 2,
      });
    }
    expect(outcome(await signIn(username, PASSWORD, '192.0.2.0'))).toBe(LIMITED);
    expect(await guesses(1, '192.0.2.50')).toEqual({ '401 wrong-credentials': 1 });
    expect(await guesses(1, '192.0.2.50')).toEqual({ [LIMITED]: 1 });
    for (let visit = 0; visit < 2; visit++) expect(outcome(await signIn(username, PASSWORD, '192.0.2.51'))).toBe('201');
  });

  it('stop one network from trying many usernames', async () => {
    const { perNetwork } = RATES['sign-in'];
    const outcomes = await outcomesOf(perNetwork + 1, (n) => signIn(`nobody${n}`, 'a guess', '192.0.2.60'));
    expect(outcomes).toEqual({ '401 wrong-credentials': perNetwork, [LIMITED]: 1 });
  });

  it('count only wrong codes, however they are sent', async () => {
    const { id, code } = await server.table({ start: false });
    const guesser = await server.guest();
    const socket = await guesser.socket();
    const wrong = { type: 'JoinGame', code: 'AAAAAA' };
    for (let n = 0; n <= RATES.code.perPlayer; n++) succeeded(await guesser.get(`/codes/${code}`));
    expect(outcome(await guesser.send(id, wrong))).toBe('403 wrong-code');
    expect((await socket.command(id, wrong)).problem.code).toBe('wrong-code');
    const outcomes = await outcomesOf(RATES.code.perPlayer, () => guesser.get('/codes/AAAAAA'));
    expect(outcomes).toEqual({ '404 code-not-found': RATES.code.perPlayer - 2, [LIMITED]: 2 });
    expect(outcome(await guesser.send(id, { type: 'JoinGame', code }))).toBe(LIMITED);
    expect((await socket.command(id, { type: 'JoinGame', code })).problem.code).toBe('rate-limited');
    expect(outcome(await (await server.guest()).get(`/codes/${code}`))).toBe('200');
  });

  it.each(
    [
      ['request', 'GET', '/me'],
      ['table', 'POST', '/games'],
      ['table', 'POST', '/quick-match'],
      ['table', 'POST', '/games/x/rematch'],
      ['command', 'POST', '/games/x/commands'],
      ['chat', 'POST', '/games/x/chat'],
      ['dispute', 'POST', '/games/x/disputes'],
      ['reader', 'POST', '/catalog/x/readers/x'],
      ['name', 'PATCH', '/me'],
      ['password', 'PUT', '/me/password'],
      ['account', 'POST', '/accounts'],
      ['tournament', 'POST', '/tournaments'],
      ['queue', 'PUT', '/me/queue'],
      ['tablemates', 'GET', '/me/tablemates'],
      ['invitation', 'POST', '/games/x/invitations'],
      ['contact', 'PATCH', '/me/contact'],
      ['proof', 'POST', '/me/totp'],
      ['sign-out', 'DELETE', '/me/sessions'],
      ['sign-out', 'DELETE', '/me/bots/x/key'],
      ['bot', 'POST', '/me/bots'],
      ['report', 'POST', '/reports'],
      ['reportables', 'GET', '/games/x/reportables'],
      ['download', 'GET', '/me/data'],
      ['replay', 'GET', '/games/x/timeline'],
      ['history', 'GET', '/me/history/export?format=json'],
      ['page', 'PUT', '/me/page'],
      ['oidc', 'POST', '/oidc/start'],
      ['document', 'GET', '/site/documents/terms'],
      ['openapi', 'GET', '/openapi.json'],
      ['upload', 'PATCH', '/games/x', ' '.repeat(MAX_MESSAGE_BYTES + 1)],
    ].map(([name, method, path, body]) => ({ name, method, path, body })),
  )('apply $name to $method $path', async ({ name, method, path, body }) => {
    const player = await server.account();
    const allowed = RATES[name].perPlayer ?? RATES[name].perNetwork;
    const send = () => player.request(method, path, body, { connection: 'keep-alive', ...from('192.0.2.70') });
    for (let sent = 0; sent < allowed; sent += 5) expect(await outcomesOf(5, send)).not.toHaveProperty([LIMITED]);
    expect(outcome(await send())).toBe(LIMITED);
  });

  it("count a player's commands on HTTP and the WebSocket together", async () => {
    const { id, players } = await server.table();
    const stranger = await server.guest();
    const socket = await stranger.socket();
    await times(RATES.command.perPlayer - 1, () => stranger.send(id, { type: 'StartGame' }));
    expect((await socket.command(id, { type: 'StartGame' })).problem.status).toBe(403);
    expect((await socket.command(id, { type: 'StartGame' })).problem).toMatchObject({
      status: 429,
      retryAfterSeconds: expect.any(Number),
    });
    expect(outcome(await players[0].send(id, { type: 'StartGame' }))).toBe('409 already-started');
  });

  it('count long backlogs on HTTP and the WebSocket together, and let pages of them through', async () => {
    const { id, players } = await server.table();
    const [reader] = players;
    for (const type of ['PauseClock', 'ResumeClock']) await reader.act(id, { type });
    const store = await openStoreOf(server.env.DATABASE_URL);
    await repeatLastTwo(store, id, 500).finally(() => store.close());
    await reader.events(id);
    const socket = await reader.follow(id, { after: -1 });
    expect(outcome(await reader.get(`/games/${id}/events`))).toBe(LIMITED);
    const { problem } = await socket.ask({ type: 'subscribe', gameId: id, after: -1 });
    expect(problem).toMatchObject({ status: 429, detail: expect.stringContaining('long list of events') });
    expect(succeeded(await reader.get(`/games/${id}/events?limit=1000`)).more).toBe(true);
  });

  it('count watching the lobby and tournaments together, and never refuse or overtake a stop', async () => {
    const director = await server.account();
    const { id: tournamentId } = await (await TestTournament.open(director, 0)).view();
    const socket = await director.socket();
    const watch = (watching) => socket.ask({ type: 'watch-tournament', tournamentId, watching });
    // Corked, the two frames arrive together.
    socket.raw._socket.cork();
    const both = Promise.all([watch(true), watch(false)]);
    socket.raw._socket.uncork();
    await both;
    expect(socket.all('tournament')).toEqual([]);
    await socket.ask({ type: 'watch-lobby', watching: true });
    for (let used = 2; used < RATES.watch.perPlayer; used++) expect((await watch(true)).type).toBe('ack');
    expect((await watch(true)).problem).toMatchObject({ status: 429, code: 'rate-limited' });
    expect((await watch(false)).type).toBe('ack');
  });

  it('end a socket that floods', async () => {
    const socket = await (await server.guest()).socket();
    for (let n = 0; n < RATES.frame.perPlayer + 50; n++) socket.raw.send('{"type":"ping"}');
    expect(await socket.closeCode).toBe(4429);
    expect(socket.received.at(-1).problem.detail).toMatch(/^Too many frames/);
  });

  it('bound the open sockets of a player and of a network, and free a place when one closes', async () => {
    const open = (player, address = '192.0.2.80') =>
      server.socket({ authorization: `Bearer ${player.token}`, ...from(address) });
    const { perPlayer, perNetwork } = OPEN_SOCKETS;
    const [late, ...players] = await times(perNetwork / perPlayer + 1, () => server.guest());
    const sockets = await times(perNetwork, (n) => open(players[n % players.length]));
    expect(await (await open(players[0], '192.0.2.81')).closeCode).toBe(4429);
    await expect(open(late)).rejects.toThrow('429');
    sockets[0].raw.close();
    const again = await eventually(() => open(players[0]).catch(() => undefined));
    expect((await again.ask({ type: 'ping' })).type).toBe('pong');
  });

  it.each([
    ['an upload from nobody', false, MAX_UPLOAD_BYTES, 401],
    ['an oversized upload', true, MAX_UPLOAD_BYTES + 1, 413],
  ])('refuse %s before it has been sent', async (_, signedIn, length, status) => {
    const headers = { 'content-type': 'application/json', 'content-length': length };
    if (signedIn) headers.authorization = `Bearer ${(await server.guest()).token}`;
    const upload = request(`${server.url}/api/v1/games`, { method: 'POST', headers });
    upload.flushHeaders();
    const [response] = await once(upload, 'response');
    upload.destroy();
    expect(response.statusCode).toBe(status);
  });
});
