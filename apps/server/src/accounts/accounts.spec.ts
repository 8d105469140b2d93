import { openDatabase } from '@bluffhouse/db';
import { eventually, newAccount, outcome, PASSWORD, succeeded, TestServer } from '../../test/harness.js';
import { Passwords } from './passwords.js';

describe('accounts', () => {
  let server, database;
  beforeAll(async () => {
    server = await TestServer.start();
    database = openDatabase(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), database.$disconnect()]));

  const signIn = (username, password) => server.request('POST', '/sessions', { username, password });

  it('lets a guest keep their id, token, socket and seat', async () => {
    const { id, players } = await server.table();
    const [guest] = players;
    const socket = await guest.follow(id);
    const profile = succeeded(await guest.post('/me/account', { username: ' Ada.L ', password: PASSWORD }));
    expect(profile).toEqual({ playerId: guest.id, name: 'Player 0', username: 'ada.l', role: 'player' });
    expect((await socket.ask({ type: 'ping' })).type).toBe('pong');
    expect((await (await server.signIn('ADA.l')).view(id)).you).toBe(0);
    const again = await guest.post('/me/account', { username: 'ada2', password: PASSWORD });
    expect(outcome(again)).toBe('409 already-registered');
  });

  it('gives a username to one of those who ask at once, whatever its case', async () => {
    const answers = await Promise.all([
      ...['Grace', 'GRACE'].map((username) => server.request('POST', '/accounts', { username, password: PASSWORD })),
      (await server.guest()).post('/me/account', { username: 'grace', password: PASSWORD }),
    ]);
    expect(answers.map(outcome).filter((each) => each === '409 username-taken')).toHaveLength(2);
  });

  it.each([
    [{ username: 'ab' }, 400, /^username: Must be at least 3/],
    [{ username: 'аdmin' }, 400, /^username: May hold only/],
    [{ username: 'Admin' }, 409, /taken/],
    [{ password: 'seven 7' }, 400, /^password: Must be at least 8/],
    [{ password: 'x'.repeat(257) }, 400, /^password: Must be at most 256/],
    [{ role: 'admin' }, 400, /Unknown field "role"/],
  ])('refuses a sign-up with %j', async (fields, status, detail) => {
    const { body } = await server.request('POST', '/accounts', { ...newAccount(), ...fields });
    expect(body).toMatchObject({ status, detail: expect.stringMatching(detail) });
  });

  it.each([
    [{ username: 'Admin' }, { username: 'That username is taken. Try another.' }],
    [
      { username: 'ab', password: 'short' },
      {
        username: expect.stringMatching(/^Must be at least 3/),
        password: expect.stringMatching(/^Must be at least 8/),
      },
    ],
  ])('names the fields at fault in a sign-up with %j', async (fields, messages) => {
    const { body } = await server.request('POST', '/accounts', { ...newAccount(), ...fields });
    expect(body.errors).toEqual(Object.entries(messages).map(([path, message]) => ({ path, message })));
  });

  it('stores neither a password nor a token', async () => {
    const player = await server.account();
    const row = await database.player.findUnique({ where: { id: player.id }, include: { sessions: true } });
    expect(row.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    expect(row.sessions).toHaveLength(1);
    expect(JSON.stringify(row)).not.toContain(player.token);
  });

  it('answers an unknown username like a wrong password, after the same hashing', async () => {
    const { username } = await server.account();
    const hashing = jest.spyOn(Passwords.prototype, 'inTurn');
    const wrong = await signIn(username, 'not the password');
    expect(outcome(wrong)).toBe('401 wrong-credentials');
    for (const unknown of ['nobody', '', 'nul\u0000'])
      expect((await signIn(unknown, PASSWORD)).body).toEqual(wrong.body);
    expect(hashing).toHaveBeenCalledTimes(4);
    hashing.mockRestore();
  });

  it('takes a password however its accents are composed', async () => {
    const account = { ...newAccount(), password: 'caf\u00e9 au lait' };
    succeeded(await server.request('POST', '/accounts', account));
    expect(outcome(await signIn(account.username, 'cafe\u0301 au lait'))).toBe('201');
  });

  it('shows a new name at the table, on every node', async () => {
    const other = await TestServer.start({ ...server.env, PORT: '0' });
    try {
      const { id, players } = await server.table();
      await players[1].on(other).view(id);
      succeeded(await players[0].request('PATCH', '/me', { name: 'Renamed' }));
      expect((await players[1].view(id)).seats[0].name).toBe('Renamed');
      await eventually(async () => (await players[1].on(other).view(id)).seats[0].name === 'Renamed');
    } finally {
      await other.stop();
    }
  });

  it.each([
    ['an account', true],
    ['a guest', false],
    ['a bot', false],
  ])('with %s across the table, rates a game: %s', async (opponent, rated) => {
    const host = await server.account();
    const { id, code } = succeeded(await host.post('/games', { game: 'liars-dice' }));
    if (opponent === 'a bot') await host.act(id, { type: 'AddBot', level: 'casual' });
    else await (await (rated ? server.account() : server.guest())).act(id, { type: 'JoinGame', code });
    expect((await host.act(id, { type: 'StartGame' })).rated).toBe(rated);
  });

  describe('in a private installation', () => {
    const closing = async (settings, check) => {
      const node = await TestServer.start({ ...server.env, PORT: '0', ...settings });
      await check(node).finally(() => node.stop());
    };
    const upgrade = (guest) => guest.post('/me/account', { username: newAccount().username, password: PASSWORD });

    it('leaves new accounts to an admin, and logs that', () =>
      closing({ SIGN_UP: 'off' }, async (node) => {
        expect((await node.request('GET', '/site')).body).toMatchObject({ signUp: false, guests: true });
        expect(outcome(await node.request('POST', '/accounts', newAccount()))).toBe('403 sign-up-closed');
        expect(outcome(await upgrade(await node.guest()))).toBe('403 sign-up-closed');
        const admin = await node.admin();
        const made = await admin.post('/admin/accounts', newAccount());
        expect(made.headers.get('set-cookie')).toBeNull();
        const { id: playerId } = await node.signIn(made.body.username);
        const logged = await database.staffLogEntry.findMany({ where: { playerId } });
        expect(logged).toMatchObject([{ action: 'create-account', staffId: admin.id }]);
      }));

    it('shuts out guests old and new, until they make an account', () =>
      closing({ GUESTS: 'off' }, async (node) => {
        expect((await node.request('GET', '/site')).body).toMatchObject({ signUp: true, guests: false });
        expect(outcome(await node.request('POST', '/guests', { name: 'New' }))).toBe('403 guests-closed');
        const guest = (await server.guest()).on(node);
        expect(outcome(await guest.get('/me/games'))).toBe('403 guests-closed');
        expect(await (await guest.socket()).closeCode).toBe(4403);
        expect(outcome(await guest.get('/me'))).toBe('200');
        succeeded(await upgrade(guest));
        expect(outcome(await guest.get('/me/games'))).toBe('200');
      }));
  });
});
