import { randomUUID } from 'node:crypto';
import { openDatabase } from '@bluffhouse/db';
import { TestProvider } from '../../../../../tools/test/oidc-provider.js';
import { restoreInto, serving, useScratch } from '../../../test/backups.js';
import { TestBrowser } from '../../../test/browser.js';
import { later, restoreClock } from '../../../test/clock.js';
import { outcome, PASSWORD, succeeded, TestPlayer, TestServer } from '../../../test/harness.js';
import { read, sanction, seat, setRole } from '../../../test/moderation.js';
import { addTotp } from '../../../test/totp.js';
import { ATTEMPT_MS } from './attempts.js';

const SPENT = '403 oidc-attempt-spent';
const PUBLIC_URL = 'https://play.example.com';
const scratch = useScratch();
const proof = { password: PASSWORD };

let provider: TestProvider, server: TestServer, admin: TestPlayer, database;
beforeAll(async () => {
  provider = await TestProvider.start(`${__dirname}/../../../../..`);
  await provider.register(PUBLIC_URL);
  server = await TestServer.start({ ...provider.settings, PUBLIC_URL });
  admin = await server.admin();
  database = openDatabase(server.env.DATABASE_URL);
});
afterEach(restoreClock);
afterAll(() => Promise.all([server.stop(), provider.stop(), database.$disconnect()]));

async function member(claims = {}): Promise<string> {
  const subject = randomUUID();
  await provider.describe(subject, claims);
  return subject;
}

const visit = async (browser: TestBrowser, subject: string | null, path = '/oidc/start', body = {}) =>
  provider.visit(succeeded(await browser.request('POST', path, body)).url, subject);
const finish = (browser: TestBrowser, response: string, fields = {}) =>
  browser.request('POST', '/oidc/finish', { response, ...fields });
const trySignIn = async (subject: string | null, browser = new TestBrowser(server)) =>
  finish(browser, await visit(browser, subject));
const link = async (browser: TestBrowser, subject: string) =>
  finish(browser, await visit(browser, subject, '/me/identity', proof));

async function signIn(subject: string, browser?: TestBrowser): Promise<TestPlayer> {
  const { playerId, token } = succeeded(await trySignIn(subject, browser));
  return new TestPlayer(server, playerId, token);
}

async function onNodeWith(env: object, work: (node: TestServer) => Promise<void>) {
  const node = await TestServer.start({ ...server.env, PORT: '0', ...env });
  await work(node).finally(() => node.stop());
}

describe('signing in through the provider', () => {
  it('makes an account once, and finds it again by issuer and subject, whatever the names become', async () => {
    const subject = await member({ preferred_username: 'Zoë Q', name: 'Zoë Quill' });
    const browser = new TestBrowser(server);
    const response = await visit(browser, subject, '/oidc/start', { next: '/table/?code=ABC234' });
    const first = succeeded(await finish(browser, response));
    expect(first).toMatchObject({ outcome: 'signed-up', next: '/table/?code=ABC234' });
    const profile = { playerId: first.playerId, name: 'Zoë Q', username: 'zoe-q', role: 'player' };
    expect((await browser.request('GET', '/me')).body).toEqual(profile);
    await provider.describe(subject, { preferred_username: 'other' });
    expect(await read(await signIn(subject), '/me')).toEqual(profile);
    for (const password of ['', PASSWORD]) {
      const answer = await server.request('POST', '/sessions', { username: 'zoe-q', password });
      expect(outcome(answer)).toBe('401 wrong-credentials');
    }
  });

  it("never takes a matching name, or another issuer's subject, for the same person", async () => {
    const local = await server.account();
    for (const { id, username } of [local, admin]) {
      const subject = await member({ preferred_username: username, email: `${username}@example.com` });
      if (id === local.id)
        await database.identity.create({ data: { playerId: id, issuer: 'https://old.example', subject } });
      const profile = await read(await signIn(subject), '/me');
      expect(profile.playerId).not.toBe(id);
      expect(profile).toMatchObject({ role: 'player', username: expect.stringMatching(`^${username}-\\d+$`) });
    }
  });

  it("keeps a guest's id, name and seat, and asks before it leaves a guest behind", async () => {
    const [subject, browser] = [await member({ name: 'Real Name' }), new TestBrowser(server)];
    const guest = await browser.guest('Sly Fox');
    const gameId = await seat([guest]);
    const player = await signIn(subject, browser);
    expect(await read(player, '/me')).toMatchObject({ playerId: guest.id, name: 'Sly Fox', username: 'real-name' });
    expect((await player.view(gameId)).you).toBe(0);
    expect(outcome(await guest.get('/me'))).toBe('401 session-ended');

    const second = new TestBrowser(server);
    await second.guest();
    const response = await visit(second, subject);
    expect(outcome(await finish(second, response))).toBe('409 guest-left-behind');
    expect((await finish(second, response, { leaveGuest: true })).body.playerId).toBe(guest.id);
  });

  it('refuses a wrong state, another browser, a reused code, an old attempt and a refusal, and makes nobody', async () => {
    const [subject, browser, other] = [await member(), new TestBrowser(server), new TestBrowser(server)];
    const used = await visit(browser, subject);
    const twice = await Promise.all([finish(browser, used), finish(browser, used)]);
    expect(twice.filter(({ status }) => status === 200).length).toBeLessThanOrEqual(1);
    await signIn(subject);
    const before = await database.player.count();

    const response = await visit(browser, await member());
    const withOf = (name: string, source: string) =>
      response.replace(new RegExp(`${name}=[^&]+`), `${name}=${new URLSearchParams(source).get(name)}`);
    const ofOther = await visit(other, subject);
    const tries = [
      await finish(browser, withOf('state', 'state=wrong')),
      await finish(browser, 'state=%00'),
      await finish(browser, ''),
      await finish(other, response),
      await finish(new TestBrowser(server), response),
      await finish(browser, used),
      await finish(browser, withOf('code', used)),
      // PKCE: a code that has not been used is good only with its own attempt.
      await finish(browser, withOf('code', ofOther)),
      await later(ATTEMPT_MS, () => finish(browser, response)),
    ];
    expect(tries.map(outcome)).toEqual(tries.map(() => SPENT));
    expect(outcome(await finish(browser, withOf('iss', 'iss=https://elsewhere.example')))).toBe('502 oidc-failed');
    expect(outcome(await trySignIn(null))).toBe('403 oidc-refused');
    expect(await database.player.count()).toBe(before);
  });

  it('says that the provider is down, leaves passwords working, and goes on when it is back', async () => {
    const browser = new TestBrowser(server);
    const response = await visit(browser, await member());
    await provider.whileDown(async () => {
      expect((await browser.request('POST', '/oidc/start', {})).body.detail).toMatch(/^The Club does not answer/);
      expect(outcome(await finish(browser, response))).toBe('502 oidc-unreachable');
      await server.admin();
    });
    expect(outcome(await finish(browser, response))).toBe('200');
  });

  it('asks for the second factor, and lets the player try again', async () => {
    const [subject, browser] = [await member(), new TestBrowser(server)];
    const app = await addTotp(await signIn(subject), {});
    const response = await visit(browser, subject);
    expect(outcome(await finish(browser, response))).toBe('403 second-factor-needed');
    expect(outcome(await finish(browser, response, { code: app.wrong() }))).toBe('403 wrong-second-factor');
    expect(outcome(await browser.request('GET', '/me'))).toBe('401 not-signed-in');
    expect(outcome(await finish(browser, response, { code: app.at(1) }))).toBe('200');
    expect(outcome(await finish(browser, response, { code: app.codes[0] }))).toBe(SPENT);
  });

  it('keeps out a banned player, even after they erase themselves', async () => {
    const [subject, browser] = [await member(), new TestBrowser(server)];
    const player = await signIn(subject, browser);
    expect((await read(player, '/me/data')).identities).toMatchObject([{ issuer: provider.issuer, subject }]);
    await sanction(admin, player, { kind: 'ban', hours: 1 });
    expect(outcome(await trySignIn(subject))).toBe('403 banned');
    succeeded(await player.request('DELETE', '/me'));
    expect(await database.identity.count({ where: { subject } })).toBe(0);
    expect(outcome(await trySignIn(subject))).toBe('403 identity-banned');
    expect(outcome(await trySignIn(await member(), browser))).toBe('403 device-banned');
  });
});

describe('an account', () => {
  it('links with its password, to someone whom no other account has, and unlinks', async () => {
    const [subject, browser, rival] = [await member(), new TestBrowser(server), new TestBrowser(server)];
    const player = await browser.account();
    expect(outcome(await browser.request('POST', '/me/identity', {}))).toBe('403 wrong-password');
    expect((await link(browser, subject)).body).toMatchObject({ outcome: 'linked', playerId: player.id, token: null });
    expect(outcome(await browser.request('POST', '/me/identity', proof))).toBe('409 already-linked');
    expect((await signIn(subject)).id).toBe(player.id);

    await rival.account();
    expect(outcome(await link(rival, subject))).toBe('409 identity-taken');
    const begun = await visit(rival, await member(), '/me/identity', proof);
    await rival.account();
    expect(outcome(await finish(rival, begun))).toBe('403 link-abandoned');

    succeeded(await player.post('/me/identity/removal', proof));
    expect((await signIn(subject)).id).not.toBe(player.id);
  });

  it('without a password changes its ways in only soon after a sign-in, and cannot unlink its only one', async () => {
    const player = await signIn(await member());
    const setPassword = async () => outcome(await player.post('/me/password', { newPassword: PASSWORD }));
    expect(outcome(await player.post('/me/identity/removal', {}))).toBe('409 password-needed');
    expect(await later(11 * 60_000, setPassword)).toBe('403 sign-in-again');
    expect([await setPassword(), await setPassword()]).toEqual(['204', '409 has-password']);
    succeeded(await player.post('/me/identity/removal', proof));
    expect((await server.signIn((await read(player, '/me')).username)).id).toBe(player.id);
  });

  it('without a password gets one from a reset link', async () => {
    const player = await signIn(await member());
    const { token } = succeeded(await admin.post(`/admin/players/${player.id}/password-reset`));
    const { username } = succeeded(await server.request('POST', '/password-resets', { token, password: PASSWORD }));
    expect((await server.signIn(username)).id).toBe(player.id);
  });
});

describe('a claim', () => {
  it('gives a role at each sign-in, and takes back only what it gave', async () => {
    const subject = await member({ groups: ['chess', 'wardens'] });
    const first = await signIn(subject);
    let player = first;
    const roleWith = async (...groups: string[]) => {
      await provider.describe(subject, { groups });
      player = await signIn(subject);
      return (await read(player, '/me')).role;
    };
    expect(outcome(await player.get('/admin/overview'))).toBe('200');
    expect([await roleWith('board', 'wardens'), await roleWith('chess')]).toEqual(['admin', 'player']);
    expect(outcome(await player.get('/admin/overview'))).toBe('403 not-allowed');
    expect(outcome(await first.get('/me'))).toBe('401 session-ended');
    await setRole(admin, player, 'moderator');
    expect([await roleWith(), await roleWith('board'), await roleWith()]).toEqual(['moderator', 'admin', 'moderator']);
    expect(await database.staffLogEntry.count({ where: { playerId: player.id, action: 'provider-role' } })).toBe(5);
  });

  it('cannot be kept by a password, an old session or unlinking', async () => {
    const [subject, browser] = [await member({ groups: 'stewards' }), new TestBrowser(server)];
    const player = await browser.account();
    const [recoveryCode] = succeeded(await player.post('/me/recovery-codes', proof)).codes;
    succeeded(await link(browser, subject));
    const { username } = player;
    expect(outcome(await server.request('POST', '/sessions', { username, ...proof }))).toBe('403 provider-only');
    const recovery = { username, recoveryCode, newPassword: PASSWORD };
    expect(outcome(await server.request('POST', '/recoveries', recovery))).toBe('403 provider-only');
    expect(await later(12 * 3_600_000, async () => outcome(await player.get('/me')))).toBe('401 session-ended');
    succeeded(await (await signIn(subject)).post('/me/identity/removal', proof));
    expect((await read(await server.signIn(username!), '/me')).role).toBe('player');
  });

  it.each([
    ['player', 'no provider', () => ({})],
    ['player', 'another issuer', () => ({ ...provider.settings, OIDC_ISSUER: `${provider.issuer}/other` })],
    ['admin', 'the same issuer', () => ({ ...provider.settings, OIDC_ISSUER: `${provider.issuer}/` })],
  ])('leaves its holder a %s once a node starts with %s', async (role, _, settings) => {
    const browser = new TestBrowser(server);
    const player = await browser.account();
    succeeded(await link(browser, await member({ groups: 'board' })));
    await serving({ ...settings(), DATABASE_URL: server.env.DATABASE_URL, LOG_LEVEL: 'silent' }, async (node) => {
      expect((await read(player.on(node), '/me')).role).toBe(role);
      const signedIn = await node.request('POST', '/sessions', { username: player.username, ...proof });
      expect(outcome(signedIn)).toBe(role === 'player' ? '201' : '403 provider-only');
    });
  });
});

it('a backup keeps every way in: a link, an attempt, a second factor, recovery codes, and both kinds of key', async () => {
  const [subject, browser] = [await member(), new TestBrowser(server)];
  const player = await signIn(subject);
  const app = await addTotp(player, {});
  const bot = succeeded(await player.post('/me/bots', { name: 'Dicey' }));
  const program = await server.apiKey('overview');
  const response = await visit(browser, subject);
  const target = await scratch.empty();
  await restoreInto(target, await scratch.backUp(server.env));
  await serving({ ...provider.settings, ...target }, async (restored) => {
    browser.server = restored;
    expect(outcome(await finish(browser, response, { code: app.first }))).toBe('403 wrong-second-factor');
    expect((await finish(browser, response, { code: app.codes[0] })).body.playerId).toBe(player.id);
    expect((await read(new TestPlayer(restored, bot.playerId, bot.key), '/me')).ownerId).toBe(player.id);
    expect(outcome(await program.on(restored).get('/admin/overview'))).toBe('200');
  });
});

describe('the settings', () => {
  it('close password sign-up and guests while this stays open, on whichever node ends the attempt', () =>
    onNodeWith({ SIGN_UP: 'off', GUESTS: 'off' }, async (node) => {
      const site = succeeded(await node.request('GET', '/site'));
      expect([site.signUp, site.oidc]).toEqual([false, { name: 'The Club', signUp: true }]);
      const browser = new TestBrowser(server);
      const response = await visit(browser, await member());
      browser.server = node;
      expect((await finish(browser, response)).body.outcome).toBe('signed-up');
      expect(outcome(await browser.request('GET', '/lobby'))).toBe('200');
    }));

  it('let in only those who are linked, with OIDC_SIGN_UP=off', () =>
    onNodeWith({ OIDC_SIGN_UP: 'off' }, async (node) => {
      const known = await member();
      await signIn(known);
      expect(outcome(await trySignIn(known, new TestBrowser(node)))).toBe('200');
      expect(outcome(await trySignIn(await member(), new TestBrowser(node)))).toBe('403 not-linked');
    }));

  it('are named in the log if the provider refuses them, without the secret or the code', async () => {
    const write = jest.spyOn(process.stdout, 'write').mockImplementation(() => true);
    let code = '';
    const env = { OIDC_CLIENT_SECRET: 'mistyped-secret', LOG_LEVEL: 'debug' };
    const log = await onNodeWith(env, async (node) => {
      const browser = new TestBrowser(node);
      const response = await visit(browser, await member());
      code = new URLSearchParams(response).get('code')!;
      expect((await finish(browser, response)).body.detail).toContain('invalid_client');
    })
      .then(() => write.mock.calls.join('\n'))
      .finally(() => write.mockRestore());
    expect(log).toContain('check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET');
    for (const secret of [code, env.OIDC_CLIENT_SECRET]) expect(log).not.toContain(secret);
  });
});
