import { randomUUID } from 'node:crypto';
import { MAX_MESSAGE_BYTES, MAX_UPLOAD_BYTES, problemSchema } from '@bluffhouse/contracts';
import { eventually, TestServer } from '../../test/harness.js';

describe('bad input', () => {
  let server, id, code, turn, revision, senders;

  beforeAll(async () => {
    server = await TestServer.start();
    const table = await server.table();
    ({ id, code } = table);
    const { toAct } = table.view.state;
    senders = { next: table.players[1 - toAct], host: table.players[0], stranger: await server.guest() };
    const bid = { type: 'PlaceBid', turn: table.view.turn, quantity: 4, face: 4 };
    ({ turn, revision } = await table.players[toAct].act(id, bid));
    senders.last = table.players[toAct];
  });
  afterEach(async () => expect((await senders.host.view(id)).revision).toBe(revision));
  afterAll(() => server.stop());

  function expectProblem({ status, headers, body }, wanted, detail) {
    expect(headers.get('content-type')).toContain('application/problem+json');
    expect(problemSchema.parse(body)).toMatchObject({ status, detail: expect.stringMatching(detail) });
    expect(`${status} ${body.code}`).toBe(wanted);
  }

  const bid = (fields) => () => ({ type: 'PlaceBid', turn, quantity: 5, face: 2, ...fields });

  it.each([
    ['an unknown command', 'next', () => ({ type: 'Cheat' }), '400 unknown-command', /"Cheat"/],
    ["the clock's command", 'host', () => ({ type: 'CloseIdleTable' }), '400 unknown-command', /CloseIdleTable/],
    ["another game's command", 'next', () => ({ type: 'VoteMostFun', turn, seat: 0 }), '400 unknown-command', /Dice/],
    ['no type', 'next', () => ({}), '400 invalid-request', /^type:/],
    ['an id that is no UUID', 'next', bid({ id: 'one' }), '400 invalid-request', /^id: Must be a UUID/],
    ['an unknown field', 'next', bid({ colour: 'red' }), '400 invalid-request', /"colour"/],
    ['a seventh face', 'next', bid({ face: 7 }), '400 invalid-request', /^face:/],
    ['a quantity in words', 'next', bid({ quantity: 'five' }), '400 invalid-request', /^quantity:/],
    ['a bid that is no raise', 'next', bid({ quantity: 4, face: 3 }), '409 illegal-bid', /four 4s/],
    ['more dice than there are', 'next', bid({ quantity: 11 }), '409 illegal-bid', /10|ten/],
    ['a move out of turn', 'last', bid({}), '409 not-your-turn', /turn/],
    ['a move for an old turn', 'next', () => ({ type: 'CallBluff', turn: turn - 1 }), '409 stale-turn', /moved on/],
    ['a move for a turn to come', 'next', () => ({ type: 'CallBluff', turn: turn + 1 }), '409 wrong-turn', /turn/],
    ["a stranger's move", 'stranger', bid({}), '403 not-seated', /seat/],
    ['a wrong code', 'stranger', () => ({ type: 'JoinGame', code: 'WRONG' }), '403 wrong-code', /code/],
    ['joining late', 'stranger', () => ({ type: 'JoinGame', code }), '409 already-started', /started/],
    ['starting twice', 'host', () => ({ type: 'StartGame' }), '409 already-started', /started/],
  ])('refuses %s alike on HTTP and the WebSocket', async (_, sender, command, wanted, detail) => {
    const answer = await senders[sender].send(id, command());
    expectProblem(answer, wanted, detail);
    const socket = await senders[sender].socket();
    expect(await socket.command(id, command())).toMatchObject({ type: 'problem', problem: answer.body });
  });

  const game = (options) => ({ game: 'liars-dice', options });

  it.each([
    ['POST', '/games', '{"game":', '400 malformed-json', /not valid JSON/],
    ['POST', '/games', '{"__proto__":{"a":1}}', '400 malformed-json', /JSON/],
    ['POST', '/games', 'null', '400 invalid-request', /expected object/],
    ['POST', '/games', { game: 'chess' }, '400 unknown-game', /"chess".*liars-dice/],
    ['POST', '/games', game({ wildTwos: true }), '400 invalid-options', /Unknown option "wildTwos"/],
    ['POST', '/games', game({ roundLimit: 101 }), '400 invalid-options', /^roundLimit:.*100/],
    ['POST', '/games', game({ turnSeconds: 1 }), '400 invalid-options', /2 or more/],
    ['POST', '/guests', { name: ' \u200b ' }, '400 invalid-request', /^name: Must not be blank/],
    ['POST', '/guests', { name: 'a\u0000b' }, '400 invalid-request', /control characters/],
    ['POST', '/guests', { name: 'a'.repeat(25) }, '400 invalid-request', /24 characters/],
    ['GET', '/games/nonsense', undefined, '404 game-not-found', /no such game/],
    ['GET', `/games/${'0'.repeat(8)}-0000-4000-8000-${'0'.repeat(12)}`, undefined, '404 game-not-found', /game/],
    ['GET', '/games/%zz', undefined, '400 invalid-request', /address/],
    ['GET', '/codes/%00', undefined, '404 code-not-found', /code/],
    ['GET', '/nowhere', undefined, '404 no-such-route', /nowhere/],
  ])('refuses %s %s with %j', async (method, path, body, wanted, detail) => {
    expectProblem(await senders.host.request(method, path, body), wanted, detail);
  });

  it('refuses a bad query, a body that is not JSON, and a missing or unknown token', async () => {
    expectProblem(await senders.host.get(`/games/${id}/events?after=x`), '400 invalid-request', /^after:/);
    const form = await senders.host.request('POST', '/games', 'game=x', { 'content-type': 'text/plain' });
    expectProblem(form, '415 unsupported-media-type', /application\/json/);
    expectProblem(await server.request('GET', `/games/${id}`), '401 not-signed-in', /Sign in/);
    const forged = await server.request('GET', `/games/${id}`, undefined, { authorization: 'Bearer forged' });
    expectProblem(forged, '401 session-ended', /no longer valid/);
  });

  it('refuses an oversized body, by the limit of its route', async () => {
    const padding = 'x'.repeat(MAX_MESSAGE_BYTES);
    expectProblem(await senders.next.send(id, { ...bid({})(), padding }), '413 too-large', /128 KiB/);
    expectProblem(await senders.next.post('/games', { game: 'liars-dice', padding }), '400 invalid-request', /padding/);
    expectProblem(await senders.next.post('/games', ' '.repeat(MAX_UPLOAD_BYTES + 1)), '413 too-large', /4096 KiB/);
  });

  it('answers a malformed frame, and keeps the socket open', async () => {
    const socket = await senders.next.socket();
    socket.raw.send('{"type":');
    socket.raw.send(Buffer.from([0xff, 0]));
    socket.raw.send('null');
    expect((await socket.ask({ type: 'dance' })).problem.detail).toMatch(/^type:.*subscribe/);
    expect((await socket.ask({ type: 'subscribe', gameId: randomUUID() })).problem.code).toBe('game-not-found');
    expect((await socket.ask({ type: 'subscribe', gameId: id, after: 999 })).problem.code).toBe('revision-ahead');
    const firstCodes = socket.all('problem').map(({ problem }) => problem.code);
    expect(firstCodes.slice(0, 3)).toEqual(['malformed-json', 'malformed-json', 'invalid-request']);
    expect((await socket.ask({ type: 'ping' })).type).toBe('pong');
  });

  it('says why it closes a socket for an oversized frame', async () => {
    const socket = await senders.next.socket();
    socket.raw.send('x'.repeat(MAX_MESSAGE_BYTES + 1));
    expect(await socket.closeCode).toBe(1009);
    expect(socket.all('problem')).toMatchObject([{ problem: { status: 413, code: 'too-large' } }]);
  });

  it('says why it closes a socket that is not signed in', async () => {
    const socket = await server.socket();
    expect(await socket.closeCode).toBe(4401);
    expect((await eventually(() => socket.received[0])).problem.code).toBe('not-signed-in');
  });
});
