import { MAX_BOT_ACCOUNTS } from '@bluffhouse/contracts';
import { eventually, newAccount, outcome, playOut, succeeded, TestPlayer, TestServer } from '../../test/harness.js';
import { read, sanction, say, seat, undo } from '../../test/moderation.js';

let server: TestServer, admin: TestPlayer;
beforeAll(async () => {
  server = await TestServer.start({ GUESTS: 'off' });
  admin = await server.admin();
});
afterAll(() => server.stop());

const asBot = ({ playerId, key }) => new TestPlayer(server, playerId, key);
const botOf = async (owner: TestPlayer, name = 'Dicey') => asBot(succeeded(await owner.post('/me/bots', { name })));

describe('a bot account', () => {
  it('plays by its key where guests are shut out, is never rated, and is marked wherever it is named', async () => {
    const owner = await server.account('(bot) Olga');
    const bot = await botOf(owner);
    const id = await seat([bot, owner]);
    expect(await read(owner, `/games/${id}/rating`)).toMatchObject({ rated: false, reasons: ['bot'], guests: [] });
    const socket = await owner.follow(id);
    succeeded(await bot.request('PATCH', '/me', { name: 'Human' }));
    await eventually(() => JSON.stringify(socket.received).includes('(bot) Human'));
    expect((await say(bot, id, 'Beep')).name).toBe('(bot) Human');
    await bot.act(id, { type: 'StartGame' });
    const view = await playOut(id, [bot, owner]);
    expect([view.rated, view.seats.map(({ name }) => name)]).toEqual([false, ['(bot) Human', 'bot Olga']]);

    const history = `/players/${owner.id}/history`;
    await eventually(async () => (await read(owner, history)).games.length);
    const ofOwner = [history, `/players/${bot.id}/stats`, `/games/${id}/chat`, '/me/bots'];
    const ofStaff = ['/admin/players?q=Human', `/admin/players/${bot.id}`, `/admin/players/${owner.id}`];
    const answers = [...ofOwner.map((path) => read(owner, path)), ...ofStaff.map((path) => read(admin, path))];
    for (const answer of await Promise.all(answers)) {
      expect(new Set(JSON.stringify(answer).match(/(\(bot\) )?Human/g))).toEqual(new Set(['(bot) Human']));
    }
    expect(await read(admin, `/admin/players/${bot.id}`)).toMatchObject({ owner: { playerId: owner.id } });
    expect(await read(bot, '/me')).toMatchObject({ ownerId: owner.id, username: null });
  });

  it('cannot become a person, make bots, hide or erase itself, and only its owner manages it', async () => {
    const [owner, stranger] = [await server.account(), await server.account()];
    const bot = await botOf(owner);
    const { username, password } = newAccount();
    const own = [bot.post('/me/account', { username, password }), bot.post('/me/bots', { name: 'Child' })];
    own.push(bot.request('DELETE', '/me'), bot.request('PUT', '/me/page', { hidden: true }));
    expect((await Promise.all(own)).map(outcome)).toEqual(Array(4).fill('403 not-for-bots'));
    for (const id of [bot.id, stranger.id, 'no-id']) {
      const [path, key] = [`/me/bots/${id}`, `/me/bots/${id}/key`];
      const tries = [stranger.post(key), stranger.request('DELETE', key), stranger.request('DELETE', path)];
      expect((await Promise.all(tries)).map(outcome)).toEqual(Array(3).fill('404 bot-not-found'));
    }
    expect(outcome(await bot.get('/lobby'))).toBe('200');
  });

  it('loses its socket when its key is replaced, and everything when it is revoked', async () => {
    const owner = await server.account();
    const bot = await botOf(owner);
    const socket = await bot.socket();
    const renewed = asBot(succeeded(await owner.post(`/me/bots/${bot.id}/key`)));
    expect([await socket.closeCode, outcome(await bot.get('/me'))]).toEqual([4401, '401 session-ended']);
    expect((await read(renewed, '/me')).playerId).toBe(bot.id);
    expect(JSON.stringify([await read(owner, '/me/bots'), await read(owner, '/me/data')])).not.toContain(renewed.token);
    succeeded(await owner.request('DELETE', `/me/bots/${bot.id}/key`));
    expect(outcome(await renewed.get('/me'))).toBe('401 session-ended');
    expect((await read(owner, '/me/bots')).bots).toMatchObject([{ playerId: bot.id, key: null }]);
  });

  it("is no way round its owner's mute or ban, nor round its own", async () => {
    const owner = await server.account();
    const bot = await botOf(owner);
    const id = await seat([await server.account(), bot]);
    const mute = await sanction(admin, owner, { kind: 'mute', hours: 1 });
    expect(outcome(await bot.post(`/games/${id}/chat`, { text: 'Still here' }))).toBe('403 muted');
    await undo(admin, mute);
    const socket = await bot.socket();
    const ban = await sanction(admin, owner, { kind: 'ban', hours: 1 });
    expect([await socket.closeCode, outcome(await bot.get('/lobby'))]).toEqual([4403, '403 banned']);
    await undo(admin, ban);
    expect(outcome(await bot.get('/lobby'))).toBe('200');

    await sanction(admin, bot, { kind: 'ban', hours: 1 });
    const tries = [owner.post('/me/bots', { name: 'Again' }), owner.request('DELETE', `/me/bots/${bot.id}`)];
    expect((await Promise.all(tries)).map(outcome)).toEqual(Array(2).fill('409 bot-sanctioned'));
  });

  it('is one of a bounded number, and is erased by its owner or with them', async () => {
    const owner = await server.account();
    const made = await Promise.all(
      Array.from({ length: MAX_BOT_ACCOUNTS + 1 }, () => owner.post('/me/bots', { name: 'One' })),
    );
    expect(made.map(outcome).filter((each) => each !== '201')).toEqual(['409 too-many-bots']);
    const [first, second] = made.filter(({ status }) => status === 201).map(({ body }) => asBot(body));
    succeeded(await owner.request('DELETE', `/me/bots/${first.id}`));
    expect((await read(owner, '/me/data')).bots).toHaveLength(MAX_BOT_ACCOUNTS - 1);
    expect(outcome(await second.get('/me'))).toBe('200');
    succeeded(await owner.request('DELETE', '/me'));
    for (const bot of [first, second]) {
      expect(outcome(await bot.get('/me'))).toBe('401 session-ended');
      expect(outcome(await admin.get(`/admin/players/${bot.id}`))).toBe('404 player-not-found');
    }
  });
});
