import { CROWD_SIZE, playerLinksSchema } from '@bluffhouse/contracts';
import postgres from 'postgres';
import { TestBrowser } from '../../test/browser.js';
import { restoreClock, skipAhead } from '../../test/clock.js';
import { eventually, newAccount, outcome, playOut, succeeded, TestServer } from '../../test/harness.js';
import { read, sanction, seat, undo } from '../../test/moderation.js';
import { DAY_MS } from '../platform/time.js';

let server, other, sql, admin;
beforeAll(async () => {
  server = await TestServer.start({ TRUST_PROXY: 'loopback' });
  other = await TestServer.start({ TRUST_PROXY: 'loopback', DATABASE_URL: server.env.DATABASE_URL });
  sql = postgres(server.env.DATABASE_URL);
  admin = await server.admin();
});
afterEach(restoreClock);
afterAll(() => Promise.all([server.stop(), other.stop(), sql.end()]));

const browser = (address?: string) => new TestBrowser(server, address);
const recordOf = async ({ id }) => playerLinksSchema.parse(await read(admin, `/admin/players/${id}/links`));
const linksOf = async (player) => (await recordOf(player)).links.map(({ name, kind }) => `${name}: ${kind}`);
const rowsOf = ({ id }) => sql`select xmin::text, * from core.sightings where player_id = ${id} order by hash`;
const ban = (player, hours: number | null = null) => sanction(admin, player, { kind: 'ban', hours, reason: 'Quetzal' });
const tryGuest = async (at: TestBrowser) => outcome(await at.request('POST', '/guests', { name: 'New' }));
const trySignUp = async (at: TestBrowser, fields = {}) =>
  outcome(await at.request('POST', '/accounts', { ...newAccount(), ...fields }));
const erase = async (at: TestBrowser) => succeeded(await at.request('DELETE', '/me'));

/** A node sweeps as it starts. */
async function sweep() {
  await other.stop();
  await other.resume();
}

describe('also seen as', () => {
  it('tells a browser from a network, on any node, and takes an IPv6 prefix for one network', async () => {
    const phone = browser('2001:db8:aaaa:1::5');
    const ann = await phone.account('Ann');
    await phone.request('DELETE', '/sessions/current');
    Object.assign(phone, { server: other, address: '198.51.100.7' });
    await phone.guest('Alias');
    await browser('2001:db8:aaaa:1:ffff::9').guest('Flatmate');
    await browser('2001:db8:aaaa:2::5').guest('Neighbour');
    expect(await linksOf(ann)).toEqual(['Alias: device', 'Flatmate: network']);
  });

  it('stores neither address nor cookie, and tells the player only when they were seen', async () => {
    const phone = browser('203.0.113.77');
    const [first, ann] = [await phone.guest('Earlier'), await phone.guest('Ann')];
    const rows = await rowsOf(ann);
    expect(rows.map(({ kind }) => kind).sort()).toEqual(['device', 'network']);
    expect(JSON.stringify(rows)).not.toMatch(new RegExp(`203.0.113|${phone.cookies.get('bluffhouse_device')}`));
    const data = await read(ann, '/me/data');
    expect(data.sightings).toHaveLength(2);
    for (const secret of [first.id, ...rows.map(({ hash }) => hash)])
      expect(JSON.stringify(data)).not.toContain(secret);
  });

  it('sets the cookie after the session, gives one to an earlier visitor, and none to a program', async () => {
    const { headers, body } = await server.request('POST', '/guests', { name: 'Ann' });
    expect(headers.getSetCookie()).toEqual([
      expect.stringMatching(/^bluffhouse_session=/),
      expect.stringMatching(/^bluffhouse_device=[\w-]{22};.*HttpOnly/),
    ]);
    const asProgram = await server.request('GET', '/me', undefined, { authorization: `Bearer ${body.token}` });
    expect(asProgram.headers.getSetCookie()).toEqual([]);

    const old = browser();
    old.cookies.set('bluffhouse_session', body.token).set('bluffhouse_device', 'nonsense');
    await old.request('GET', '/me');
    expect(await linksOf(await old.guest('Later'))).toEqual(['Ann: device']);
  });

  it('writes nothing for a move, nor for each page', async () => {
    const phone = browser();
    const players = [await phone.guest(), await browser().guest()];
    await phone.request('GET', '/me');
    const before = await rowsOf(players[0]);
    const id = await seat(players, 'liars-dice', { roundLimit: 2 });
    await players[0].act(id, { type: 'StartGame' });
    await playOut(id, players);
    await phone.request('GET', '/me');
    expect(await rowsOf(players[0])).toEqual(before);
  });

  it('keeps a bounded number, and a flood does not push out the first', async () => {
    const phone = browser();
    await phone.guest('First');
    const ann = await phone.guest('Ann');
    for (let flood = 0; flood < 35; flood++) {
      phone.cookies.set('bluffhouse_device', String(flood).padStart(22, 'a'));
      phone.address = `192.0.2.${flood}`;
      await phone.request('GET', '/me');
    }
    expect(await rowsOf(ann)).toHaveLength(60);
    expect(await linksOf(ann)).toEqual(['First: device']);
  });

  it('leaves out a crowded network', async () => {
    const ann = await browser('198.51.100.200').guest();
    for (let count = 1; count < CROWD_SIZE; count++) await browser('198.51.100.200').guest();
    expect(await linksOf(ann)).toHaveLength(CROWD_SIZE - 1);
    await browser('198.51.100.200').guest();
    expect(await recordOf(ann)).toMatchObject({ links: [], crowded: true });
  });

  it('forgets after 90 days, and on erasure', async () => {
    const phone = browser();
    const [ann, bo, cy] = [await phone.account('Ann'), await phone.guest('Bo'), await phone.guest('Cy')];
    await erase(phone);
    expect(await rowsOf(cy)).toEqual([]);
    skipAhead(89 * DAY_MS);
    await phone.signIn(ann);
    expect(await linksOf(ann)).toEqual(['Bo: device']);
    skipAhead(2 * DAY_MS);
    expect(await linksOf(ann)).toEqual([]);
    await sweep();
    await eventually(async () => (await rowsOf(bo)).length === 0);
    expect(await rowsOf(ann)).toHaveLength(2);
  });
});

describe('a ban', () => {
  it('stops new players in the same browser, but no housemate, until it is lifted', async () => {
    const shared = browser();
    const [housemate, cheat] = [await shared.account(), await shared.account('Cheat')];
    const imposed = await ban(cheat);
    await shared.request('DELETE', '/sessions/current');
    shared.server = other;
    expect([await tryGuest(shared), await trySignUp(shared)]).toEqual(['403 device-banned', '403 device-banned']);
    expect(JSON.stringify((await shared.request('POST', '/guests', { name: 'N' })).body)).not.toMatch(/Cheat|Quetzal/);

    await shared.signIn(housemate);
    expect(outcome(await shared.request('POST', '/games', { game: 'liars-dice' }))).toBe('201');
    expect(await tryGuest(browser(shared.address))).toBe('201');
    await undo(admin, imposed);
    expect(await tryGuest(shared)).toBe('201');
  });

  it('leaves the browser when it runs out, and no other sanction reaches it', async () => {
    const phone = browser();
    const guest = await phone.guest();
    await sanction(admin, guest, { kind: 'mute', hours: null });
    expect(await tryGuest(phone)).toBe('201');
    await ban(guest, 24);
    expect(await tryGuest(phone)).toBe('403 device-banned');
    skipAhead(DAY_MS);
    expect(await tryGuest(phone)).toBe('201');
  });

  it.each([
    ['for a week', 7 * 24, 7],
    ['for good', null, 365],
  ])('%s holds the username and the browser of an account that erases itself', async (_, hours, days) => {
    const phone = browser();
    const cheat = await phone.account();
    await ban(cheat, hours);
    await erase(phone);
    const again = { username: cheat.username.toUpperCase(), password: newAccount().password };
    const guest = await browser().guest();

    skipAhead((days - 1) * DAY_MS);
    expect(await trySignUp(browser(), again)).toBe('409 username-taken');
    expect(outcome(await guest.post('/me/account', again))).toBe('409 username-taken');
    expect(await read(guest, '/me')).toMatchObject({ username: null });
    expect([await tryGuest(phone), await trySignUp(phone)]).toEqual(['403 device-banned', '403 device-banned']);
    const kept = () => sql`select * from core.kept_bans where player_id = ${cheat.id}`;
    expect(await kept()).toMatchObject([{ hashes: [expect.stringMatching(/^[\da-f]{32}$/), expect.any(String)] }]);

    skipAhead(DAY_MS);
    expect(await trySignUp(phone, again)).toBe('201');
    await sweep();
    await eventually(async () => (await kept()).length === 0);
  });

  it('can be lifted after the erasure, which frees both', async () => {
    const phone = browser();
    const cheat = await phone.account();
    const { id } = await ban(cheat);
    await erase(phone);
    expect(await recordOf(cheat)).toMatchObject({ links: [], keptBans: [{ id }] });
    expect(await undo(admin, { id })).toBe('204');
    expect((await recordOf(cheat)).keptBans).toEqual([]);
    expect(await trySignUp(phone, { username: cheat.username })).toBe('201');
    expect((await read(admin, `/admin/log?player=${cheat.id}`)).entries[0]).toMatchObject({ action: 'undo-ban' });
  });

  it('that has ended holds nothing after an erasure', async () => {
    const phone = browser();
    const player = await phone.account();
    await undo(admin, await ban(player));
    await erase(phone);
    expect(await trySignUp(phone, { username: player.username })).toBe('201');
  });
});
