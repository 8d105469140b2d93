import { openDatabase } from '@bluffhouse/db';
import { restoreClock, skipAhead } from '../../../test/clock.js';
import { eventually, newAccount, outcome, PASSWORD, succeeded, TestPlayer, TestServer } from '../../../test/harness.js';
import { read, sanction, setRole, undo } from '../../../test/moderation.js';
import { addTotp } from '../../../test/totp.js';
import { changeAccount } from '../../command-line/change-account.js';
import { readSettings } from '../../platform/settings.js';
import { FREE_GUESSES } from './codes.js';

const HOUR_MS = 3_600_000;
const WRONG = '403 wrong-second-factor';
const NEW_PASSWORD = 'quite another password';
const proof = { password: PASSWORD };

let server: TestServer, strict: TestServer, admin: TestPlayer, database;
beforeAll(async () => {
  server = await TestServer.start();
  strict = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL, STAFF_TOTP: 'on' });
  admin = await server.admin();
  database = openDatabase(server.env.DATABASE_URL);
});
afterEach(restoreClock);
afterAll(() => Promise.all([server.stop(), strict.stop(), database.$disconnect()]));

const signIn = ({ username }: TestPlayer, fields = {}, node = server) =>
  node.request('POST', '/sessions', { username, password: PASSWORD, ...fields });
const tryCode = async (player: TestPlayer, code?: string, node = server) =>
  outcome(await signIn(player, { code }, node));
const recover = (username: string | undefined, recoveryCode: string, newPassword = NEW_PASSWORD) =>
  server.request('POST', '/recoveries', { username, recoveryCode, newPassword });

describe('a second factor', () => {
  it('begins with the password, counts once confirmed, and ends the sessions that never showed it', async () => {
    const player = await server.account();
    const other = await server.signIn(player.username!);
    expect(outcome(await player.request('PUT', '/me/totp', { code: '123456' }))).toBe('409 totp-not-begun');
    for (const bad of [{}, { password: 'a guess' }]) {
      expect(outcome(await player.post('/me/totp', bad))).toBe('403 wrong-password');
    }
    const { secret, uri } = succeeded(await player.post('/me/totp', proof));
    expect(uri).toMatch(new RegExp(`^otpauth://totp/Bluffhouse:${player.username}\\?.*secret=${secret}`));
    expect(outcome(await player.request('PUT', '/me/totp', { code: 'no code' }))).toBe(WRONG);
    expect(await tryCode(player)).toBe('201');

    const app = await addTotp(player);
    expect(await read(player, '/me/sign-in')).toMatchObject({ totp: true, totpRequired: false, recoveryCodes: 10 });
    expect(outcome(await other.get('/me'))).toBe('401 session-ended');
    expect(await tryCode(player)).toBe('403 second-factor-needed');
    expect(outcome(await signIn(player, { password: 'a guess', code: app.at(1) }))).toBe('401 wrong-credentials');
    expect(await tryCode(player, ` ${app.at(1).replace(/.../, '$& ')}`)).toBe('201');

    expect(outcome(await player.post('/me/totp/removal', proof))).toBe('403 second-factor-needed');
    succeeded(await player.post('/me/totp/removal', { ...proof, code: app.codes[0] }));
    expect(await tryCode(player)).toBe('201');
  });

  it('takes a code once, even from two nodes at the same moment, and none that is stale', async () => {
    const player = await server.account();
    const app = await addTotp(player);
    expect(await tryCode(player, app.first)).toBe(WRONG);
    for (const code of [app.next(), app.codes[0]]) {
      const answers = await Promise.all([server, strict, server].map((node) => tryCode(player, code, node)));
      expect(answers.sort()).toEqual(['201', WRONG, WRONG]);
    }
    skipAhead(5 * 60_000);
    expect([await tryCode(player, app.at(-2)), await tryCode(player, app.at(3))]).toEqual([WRONG, WRONG]);
  });

  it('limits guesses across nodes, with a growing wait that a recovery code passes', async () => {
    const player = await server.account();
    const app = await addTotp(player);
    const burst = Array.from({ length: FREE_GUESSES + 3 }, (_, n) =>
      tryCode(player, app.wrong(), n % 2 ? server : strict),
    );
    expect((await Promise.all(burst)).filter((each) => each === WRONG)).toHaveLength(FREE_GUESSES);
    const waitFor = async (code?: string) => (await signIn(player, { code })).body.retryAfterSeconds;
    expect(await waitFor(app.at(1))).toBeLessThanOrEqual(60);
    skipAhead(60_000);
    expect(await tryCode(player, app.wrong())).toBe(WRONG);
    expect(await waitFor(app.at(1))).toBeGreaterThan(60);
    expect(await tryCode(player, app.codes[0])).toBe('201');
    expect(await tryCode(player, app.at(1))).toBe('201');
  });

  it('outlasts a reset link, and is removed by an admin or on the command line', async () => {
    const player = await server.account();
    const app = await addTotp(player);
    const { token } = succeeded(await admin.post(`/admin/players/${player.id}/password-reset`));
    succeeded(await server.request('POST', '/password-resets', { token, password: PASSWORD }));
    expect([await tryCode(player), await tryCode(player, app.codes[0])]).toEqual(['403 second-factor-needed', WRONG]);

    expect(await read(admin, `/admin/players/${player.id}`)).toMatchObject({ totp: true });
    expect(outcome(await admin.request('DELETE', `/admin/players/${admin.id}/totp`))).toBe('403 not-on-yourself');
    succeeded(await admin.request('DELETE', `/admin/players/${player.id}/totp`));
    expect(await database.staffLogEntry.count({ where: { playerId: player.id, action: 'remove-second-factor' } })).toBe(
      1,
    );

    await addTotp(await server.signIn(player.username!));
    const request = { action: 'reset-password', username: player.username, askPassword: async () => PASSWORD };
    expect(await changeAccount(readSettings(server.env), request)).toMatchObject({ hadTotp: true });
    expect(await tryCode(player)).toBe('201');
  });

  it('stays out of the download, and goes with an erasure', async () => {
    const player = await server.account();
    const { secret, codes } = await addTotp(player);
    const where = { playerId: player.id };
    const stored = await database.recoveryCode.findMany({ where });
    const data = await read(player, '/me/data');
    expect([data.authenticators.length, data.recoveryCodes.length]).toEqual([1, 10]);
    for (const each of [secret, codes[0], stored[0].codeHash]) expect(JSON.stringify(data)).not.toContain(each);
    expect(JSON.stringify(stored)).not.toMatch(new RegExp(codes[0].replaceAll('-', '-?')));
    succeeded(await player.request('DELETE', '/me'));
    expect([await database.authenticator.count({ where }), await database.recoveryCode.count({ where })]).toEqual([
      0, 0,
    ]);
  });
});

describe('with STAFF_TOTP=on', () => {
  it('staff can only play until they have a second factor, which they can move but not remove', async () => {
    const mod = (await server.moderator()).on(strict);
    expect(outcome(await mod.get('/admin/overview'))).toBe('403 totp-required');
    expect(outcome(await mod.get('/lobby'))).toBe('200');
    expect(await read(mod, '/me/sign-in')).toMatchObject({ totp: false, totpRequired: true });
    const app = await addTotp(mod);
    expect(outcome(await mod.get('/admin/overview'))).toBe('200');
    expect(outcome(await mod.post('/me/totp/removal', { ...proof, code: app.codes[0] }))).toBe('409 totp-compulsory');
    const moved = await addTotp(mod, { ...proof, code: app.codes[0] });
    expect([await tryCode(mod, app.at(1)), await tryCode(mod, moved.at(1))]).toEqual([WRONG, '201']);
  });

  it('a recovery code stands in for the app of staff, and not for their password too', async () => {
    const recoverOnStrict = async ({ username }: TestPlayer, recoveryCode: string) =>
      outcome(await strict.request('POST', '/recoveries', { username, recoveryCode, newPassword: NEW_PASSWORD }));
    const [mod, player] = [await server.moderator(), await server.account()];
    const [code] = (await addTotp(mod)).codes;
    expect(await recoverOnStrict(mod, code)).toBe('403 two-factors-needed');
    expect(outcome(await signIn(mod, { code }, strict))).toBe('201');
    expect(await recoverOnStrict(player, (await addTotp(player)).codes[0])).toBe('201');
  });

  it('a session of staff ends after 12 hours, with its socket, and that of a player goes on', async () => {
    const [mod, watcher, player] = [await server.moderator(), await server.moderator(), await server.account()];
    const createdAt = new Date(Date.now() - 12 * HOUR_MS + 2000);
    await database.session.updateMany({ where: { playerId: watcher.id }, data: { createdAt } });
    const socket = await watcher.on(strict).socket();
    expect([await socket.closeCode, socket.all('welcome').length]).toEqual([4401, 1]);

    const onStrict = () => Promise.all([mod, player].map(async (each) => outcome(await each.on(strict).get('/me'))));
    skipAhead(11.9 * HOUR_MS);
    expect(await onStrict()).toEqual(['200', '200']);
    skipAhead(0.2 * HOUR_MS);
    expect(outcome(await admin.get('/admin/overview'))).toBe('200');
    expect(await onStrict()).toEqual(['401 session-ended', '200']);
    expect(await setRole(admin, player, 'moderator')).toBe('204');
    await eventually(async () => outcome(await player.on(strict).get('/me')) === '401 session-ended');
  });
});

describe('a recovery code', () => {
  it('sets a password and signs in, once, and ends every other session', async () => {
    const player = await server.account();
    expect(outcome(await player.post('/me/recovery-codes', {}))).toBe('403 wrong-password');
    const [replaced] = succeeded(await player.post('/me/recovery-codes', proof)).codes;
    const { codes } = succeeded(await player.post('/me/recovery-codes', proof));
    const refused = [recover(player.username, replaced), recover('admin', codes[0]), recover('nobody', codes[0])];
    expect((await Promise.all(refused)).map(outcome)).toEqual(Array(3).fill('401 wrong-recovery-code'));
    expect(outcome(await recover(player.username, codes[0], 'short'))).toBe('400 invalid-request');

    const typed = ` ${codes[0].toLowerCase().replaceAll('-', ' ')}\n`;
    const { playerId, token } = succeeded(await recover(player.username!.toUpperCase(), typed));
    expect(await read(new TestPlayer(server, playerId, token), '/me/sign-in')).toMatchObject({ recoveryCodes: 9 });
    expect([playerId, outcome(await player.get('/me'))]).toEqual([player.id, '401 session-ended']);
    expect(outcome(await recover(player.username, codes[0]))).toBe('401 wrong-recovery-code');
    expect(await tryCode(player)).toBe('401 wrong-credentials');
    expect(outcome(await signIn(player, { password: NEW_PASSWORD }))).toBe('201');
  });

  it('gets past a lost app too, but not past a ban, which does not use it up', async () => {
    const player = await server.account();
    const { codes } = await addTotp(player);
    const ban = await sanction(admin, player, { kind: 'ban', hours: 1 });
    expect(outcome(await recover(player.username, codes[0]))).toBe('403 banned');
    await undo(admin, ban);
    expect(outcome(await recover(player.username, codes[0]))).toBe('201');
  });
});

it('still takes a weak password through the API, as released programs expect', async () => {
  expect(outcome(await admin.post('/admin/accounts', { ...newAccount(), password: '12345678' }))).toBe('201');
});
