import { randomUUID } from 'node:crypto';
import postgres from 'postgres';
import { eventually, outcome, PASSWORD, succeeded, TestServer } from '../../test/harness.js';
import {
  guests,
  read,
  report,
  sanction,
  say,
  seat,
  setRole,
  storyTable,
  trySanction,
  undo,
} from '../../test/moderation.js';

const HIDDEN = '[hidden by a moderator]';
let server, other, sql, admin, mod;

beforeAll(async () => {
  server = await TestServer.start();
  other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
  sql = postgres(server.env.DATABASE_URL);
  admin = await server.admin();
  mod = await server.moderator('Mo');
});
afterAll(() => Promise.all([server.stop(), other.stop(), sql.end()]));

const recordOf = (player) => read(mod, `/admin/players/${player.id}`);
const reportAbout = async (player) => read(mod, `/admin/reports/${(await recordOf(player)).reports[0].id}`);
const setStatus = async (staff, { id }, status) =>
  outcome(await staff.request('PATCH', `/admin/reports/${id}`, { status }));
const textId = async (body) => (await sql`select id from core.texts where body = ${body}`)[0].id;
const signIn = (player, password = PASSWORD) =>
  server.request('POST', '/sessions', { username: player.username, password });
const rename = async (player, name) => outcome(await player.request('PATCH', '/me', { name }));
const nameOf = (player) => ({ kind: 'name', playerId: player.id });

describe('reports', () => {
  it('merges those of one chat line, sent at once to two nodes, and shows the lines around it', async () => {
    const [ann, bob, cat] = await guests(server, 'Ann', 'Bob', 'Cat');
    const gameId = await seat([ann, bob, cat]);
    await say(bob, gameId, 'before');
    const { id: messageId } = await say(ann, gameId, 'rude');
    await say(cat, gameId, 'after');
    const subject = { kind: 'chat', gameId, messageId };
    const { open } = await read(mod, '/admin/reports/count');
    const sent = [report(bob, subject, { comment: 'Ouch' }), report(cat.on(other), subject, { category: 'hate' })];
    expect([...(await Promise.all(sent)), await report(bob, subject)]).toEqual(['204', '204', '204']);
    expect(await report(ann, subject)).toBe('409 own-report');

    expect(await read(mod, '/admin/reports/count')).toEqual({ open: open + 1 });
    const detail = await reportAbout(ann);
    expect(detail).toMatchObject({ text: 'rude', complaintCount: 2, table: { status: 'lobby' } });
    expect(detail.lines.map(({ author, text }) => `${author.name}: ${text}`)).toEqual([
      'Bob: before',
      'Ann: rude',
      'Cat: after',
    ]);
    expect(detail.complaints).toContainEqual(
      expect.objectContaining({ comment: 'Ouch', reporter: { playerId: bob.id, name: 'Bob' } }),
    );

    expect(await setStatus(mod, detail, 'dismissed')).toBe('204');
    expect(await setStatus(admin, detail, 'resolved')).toBe('409 report-closed');
    expect(await report(bob, subject)).toBe('409 already-dismissed');
    expect(await read(mod, '/admin/reports/count')).toEqual({ open });
    expect((await recordOf(bob)).complaints).toEqual({ made: 1, dismissed: 1 });
    expect(await setStatus(mod, detail, 'open')).toBe('204');
    expect((await read(mod, '/admin/reports')).reports.map(({ id }) => id)).toContain(detail.id);
  });

  it('takes a told story with its topic, and answers for an untold one as if it did not exist', async () => {
    const [ann, bob, cat] = await guests(server, 'Ann', 'Bob', 'Cat');
    const gameId = await storyTable([ann, bob, cat], ['Told', 'Mine', 'Untold']);
    const { players, texts } = await read(bob, `/games/${gameId}/reportables`);
    expect(players.map(({ name }) => name)).toEqual(['Ann', 'Cat']);
    expect(texts.map(({ text }) => text)).toEqual(['Told tale 0', 'Told tale 1', 'Told tale 2']);

    for (const id of [await textId('Untold tale 0'), await textId('Mine tale 0'), randomUUID()]) {
      expect(await report(bob, { kind: 'text', gameId, textId: id })).toBe('404 nothing-to-report');
    }
    await report(bob, { kind: 'text', gameId, textId: texts[1].textId });
    const detail = await reportAbout(ann);
    const { topics } = (await bob.view(gameId)).state;
    expect(detail).toMatchObject({ kind: 'story', text: 'Told tale 1', table: { round: 1 } });
    expect(detail.lines.map(({ topic }) => topic)).toEqual(topics);
    expect(JSON.stringify(detail)).not.toMatch(/Untold|truth/);

    const hiding = await sanction(mod, cat, { kind: 'hide', textId: await textId('Untold tale 0') });
    expect(JSON.stringify([hiding, await recordOf(cat), await read(mod, '/admin/log')])).not.toContain('Untold');
  });

  it("shows only the drawn topics of a host's deck", async () => {
    const [ann, bob] = await guests(server, 'Ann', 'Bob');
    const deck = Array.from({ length: 30 }, (_, index) => `Card <${index}>`);
    const gameId = await storyTable([ann, bob], ['A', 'B'], { deck });
    const offered = await read(bob, `/games/${gameId}/reportables`);
    const { textId } = offered.texts.find(({ kind }) => kind === 'deck');
    await report(bob, { kind: 'text', gameId, textId });
    const { topics } = (await bob.view(gameId)).state;
    const served = [
      offered,
      await reportAbout(ann),
      await sanction(mod, ann, { kind: 'hide', textId }),
      await recordOf(ann),
    ];
    expect(new Set(JSON.stringify(served).match(/Card <\d+>/g))).toEqual(new Set(topics));
    expect((await bob.view(gameId)).state.topics).toEqual([HIDDEN, HIDDEN, HIDDEN]);
  });

  it('keeps a name as it was, and lets no stranger report from a private game that is over', async () => {
    const [ann, bob, stranger] = await guests(server, 'Foul', 'Bob', 'Stranger');
    await report(bob, nameOf(ann));
    await report(stranger, nameOf(ann));
    await rename(ann, 'Fair');
    expect(await reportAbout(ann)).toMatchObject({ text: 'Foul', player: { name: 'Fair' }, complaintCount: 2 });

    const gameId = await seat([ann]);
    const { id: messageId } = await say(ann, gameId, 'hello');
    await ann.act(gameId, { type: 'LeaveGame' });
    expect(await report(stranger, { kind: 'chat', gameId, messageId })).toBe('403 private-game');
    expect(outcome(await stranger.get(`/games/${gameId}/reportables`))).toBe('403 private-game');
    expect(await report(stranger, { kind: 'chat', gameId: await seat([bob]), messageId })).toBe(
      '404 nothing-to-report',
    );
  });

  it('keeps a moderator from closing a report about themselves, or learning who made it', async () => {
    await report(await server.guest('Whistler'), nameOf(mod), { comment: 'Whistler speaking' });
    const detail = await reportAbout(mod);
    expect(JSON.stringify(detail)).not.toContain('Whistler');
    expect(await setStatus(mod, detail, 'dismissed')).toBe('403 staff-protected');
    expect(await setStatus(admin, detail, 'dismissed')).toBe('204');
  });
});

describe('sanctions', () => {
  it("hides a story and a chat line at once on another node's open table, and shows them again", async () => {
    const [ann, bob] = await guests(server, 'Ann', 'Bob');
    const gameId = await storyTable([ann, bob], ['Nasty', 'Nice']);
    await say(ann, gameId, 'Nasty line');
    const far = bob.on(other);
    const socket = await far.follow(gameId);
    const served = async () =>
      JSON.stringify([await far.view(gameId), await far.events(gameId), await read(far, `/games/${gameId}/chat`)]);
    expect(await served()).toMatch(/Nasty tale 0.*Nasty line/);

    const story = await sanction(mod, ann, { kind: 'hide', textId: await textId('Nasty tale 0') });
    const { view } = await eventually(() => socket.all('revised')[0]);
    expect(view.state.stories).toEqual([HIDDEN, 'Nasty tale 1', 'Nasty tale 2']);
    const line = await sanction(mod, ann, { kind: 'hide', textId: await textId('Nasty line') });
    await eventually(() => socket.all('revised')[1]);
    expect(await served()).not.toMatch(/Nasty tale 0|Nasty line/);
    expect(await recordOf(ann)).toMatchObject({
      chat: [{ text: 'Nasty line', hidden: true }],
      sanctions: [{ text: 'Nasty line' }, { text: 'Nasty tale 0' }],
    });
    expect(outcome(await trySanction(mod, ann, { kind: 'hide', textId: line.textId }))).toBe('409 already-hidden');
    expect(outcome(await trySanction(mod, bob, { kind: 'hide', textId: line.textId }))).toBe('404 text-not-found');

    await undo(mod, story);
    await undo(mod, line);
    await eventually(() => socket.all('revised')[3]);
    expect(await served()).toMatch(/Nasty tale 0.*Nasty line/);
  });

  it("hides a story from a player's replay, but not from the staff's", async () => {
    const [ann, bob] = await guests(server, 'Ann', 'Bob');
    const gameId = await storyTable([ann, bob], ['Vile', 'Mild']);
    await sanction(mod, ann, { kind: 'hide', textId: await textId('Vile tale 0') });
    succeeded(await mod.post(`/admin/games/${gameId}/end`, {}));
    const own = JSON.stringify(await read(bob, `/games/${gameId}/timeline`));
    expect(own).toContain('Vile tale 1');
    expect(own).not.toContain('Vile tale 0');
    expect(JSON.stringify(await read(mod, `/admin/games/${gameId}/timeline`))).toContain('Vile tale 0');
  });

  it('renames at open tables, holds the name, and gives the old one back', async () => {
    const [ann, bob] = await guests(server, 'Foul', 'Bob');
    const gameId = await seat([ann, bob]);
    const socket = await bob.on(other).follow(gameId);
    const renaming = await sanction(mod, ann, { kind: 'rename', name: 'Player 7' });
    expect((await eventually(() => socket.all('revised')[0])).view.seats[0].name).toBe('Player 7');
    expect(await rename(ann, 'Foul')).toBe('403 name-locked');
    expect((await read(ann, '/me')).name).toBe('Player 7');
    await undo(mod, renaming);
    expect((await eventually(() => socket.all('revised')[1])).view.seats[0].name).toBe('Foul');
    expect(await rename(ann, 'Fair')).toBe('200');
  });

  it('tells a player of a warning, once however often it is sent, until they acknowledge it', async () => {
    const [ann, bob] = await guests(server, 'Ann', 'Bob');
    const socket = await ann.on(other).socket();
    await socket.ask({ type: 'ping' });
    const request = { id: randomUUID(), kind: 'warn', reason: 'Be kind.' };
    const [{ id }] = await Promise.all([sanction(mod, ann, request), sanction(mod.on(other), ann, request)]);
    await eventually(() => socket.all('standing')[0]);
    const standing = await read(ann, '/me/standing');
    expect(standing).toMatchObject({ ban: null, mute: null, notices: [{ id, reason: 'Be kind.' }] });
    expect(JSON.stringify(standing)).not.toContain(mod.id);
    expect(outcome(await bob.request('PUT', `/me/sanctions/${id}/acknowledgement`))).toBe('404 sanction-not-found');
    await ann.request('PUT', `/me/sanctions/${id}/acknowledgement`);
    expect((await read(ann, '/me/standing')).notices).toEqual([]);
    expect((await recordOf(ann)).sanctions).toMatchObject([{ acknowledgedAt: expect.any(String) }]);
  });

  it('mutes chat, signals and changes of name but not play, until it is undone or runs out', async () => {
    const [ann, bob] = await guests(server, 'Ann', 'Bob');
    const gameId = await seat([ann, bob]);
    const speak = async (body = { text: 'hi' }) => outcome(await ann.on(other).post(`/games/${gameId}/chat`, body));
    expect(await speak()).toBe('201');
    const forGood = await sanction(mod, ann, { kind: 'mute', hours: null });
    const brief = await sanction(mod, ann, { kind: 'mute', hours: 1 });
    expect([await speak(), await speak({ signal: 'wave' }), await rename(ann, 'Hey')]).toEqual(
      Array(3).fill('403 muted'),
    );
    expect((await read(ann, '/me/standing')).mute.id).toBe(forGood.id);
    await ann.act(gameId, { type: 'StartGame' });
    await undo(mod, forGood);
    expect(await speak()).toBe('403 muted');
    await sql`update core.sanctions set ends_at = now() - interval '1 second' where id = ${brief.id}`;
    expect(await speak()).toBe('201');
  });

  it('bans at once on another node, says why and until when, and frees their tables', async () => {
    const [ann, bob] = [await server.account('Ann'), await server.guest('Bob')];
    const playing = await seat([ann, bob]);
    await ann.act(playing, { type: 'StartGame' });
    const socket = await ann.on(other).follow(playing);
    const lobby = await seat([ann.on(other), bob.on(other)]);
    const ban = await sanction(mod, ann, { kind: 'ban', hours: 24, reason: 'Cheating.' });

    expect(await socket.closeCode).toBe(4403);
    const problem = {
      code: 'banned',
      detail: expect.stringMatching(/until \d+ \w+ \d{4}.* UTC\. Reason: Cheating\.$/),
    };
    expect(socket.all('problem')).toMatchObject([{ problem }]);
    expect((await ann.get(`/games/${playing}`)).body).toMatchObject(problem);
    expect((await signIn(ann)).body).toMatchObject(problem);
    expect(outcome(await signIn(ann, 'a wrong guess'))).toBe('401 wrong-credentials');
    expect((await read(ann, '/me/standing')).ban).toMatchObject({ reason: 'Cheating.', endsAt: ban.endsAt });
    expect(await bob.view(playing)).toMatchObject({ host: 1, seats: [{ away: 'left' }, { away: null }] });
    await eventually(async () => (await bob.view(playing)).state.toAct === 1);
    await eventually(async () => (await bob.view(lobby)).seats.length === 1);
    expect((await read(mod, '/admin/players?only=banned')).players).toMatchObject([{ playerId: ann.id, banned: true }]);

    await undo(mod, ban);
    expect(outcome(await signIn(ann))).toBe('201');
    await ann.act(playing, { type: 'ReturnToSeat' });
  });

  it('lets a ban run out by itself', async () => {
    const ann = await server.guest();
    await sanction(mod, ann, { kind: 'ban', hours: 0.0003 });
    await eventually(async () => (await ann.get('/lobby')).status === 200);
    expect((await recordOf(ann)).sanctions).toMatchObject([{ inForce: false, undoneAt: null }]);
  });

  it('stores neither the action nor its reason if the log refuses the entry', async () => {
    const ann = await server.guest('Ann');
    const quiet = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL, LOG_LEVEL: 'silent' });
    await sql`alter table core.staff_log add constraint jammed check (action <> 'rename') not valid`;
    const answer = await trySanction(mod.on(quiet), ann, { kind: 'rename', name: 'Unlogged' });
    await Promise.all([sql`alter table core.staff_log drop constraint jammed`, quiet.stop()]);
    expect(answer.status).toBe(500);
    expect(await recordOf(ann)).toMatchObject({ name: 'Ann', sanctions: [] });
  });
});

describe('who may do what', () => {
  const issue = (staff, player) => staff.post(`/admin/players/${player.id}/password-reset`);
  const redeem = async ({ token }, node = server) =>
    outcome(await node.request('POST', '/password-resets', { token, password: 'a brand new one' }));

  it('keeps a moderator off staff, and everyone off themselves', async () => {
    const peer = await server.moderator('Peer');
    const tries = async (staff, player) => [
      outcome(await trySanction(staff, player, { kind: 'warn' })),
      outcome(await issue(staff, player)),
    ];
    for (const player of [peer, admin]) expect(await tries(mod, player)).toEqual(Array(2).fill('403 staff-protected'));
    for (const staff of [mod, admin]) expect(await tries(staff, staff)).toEqual(Array(2).fill('403 not-on-yourself'));
    const muting = await sanction(admin, peer, { kind: 'mute', hours: 1 });
    expect([await undo(peer, muting), await undo(mod, muting)]).toEqual(['403 not-on-yourself', '403 staff-protected']);
    expect(await setRole(admin, await server.guest(), 'moderator')).toBe('409 guest-player');
    expect(await setRole(admin, peer, 'player')).toBe('204');
    expect(outcome(await peer.get('/admin/reports'))).toBe('403 not-allowed');
  });

  it('resets a password once, ends every session, and stores no token', async () => {
    const ann = await server.account();
    const replaced = succeeded(await issue(mod, ann));
    const link = succeeded(await issue(mod, ann));
    expect(JSON.stringify(await sql`select * from core.password_resets, core.staff_log`)).not.toContain(link.token);
    expect((await server.request('POST', '/password-resets/check', { token: link.token })).body).toEqual({
      username: ann.username,
    });
    expect(await redeem(replaced)).toBe('404 reset-link-spent');
    expect((await Promise.all([redeem(link), redeem(link, other)])).sort()).toEqual(['200', '404 reset-link-spent']);
    expect(
      [await ann.get('/me'), await signIn(ann), await signIn(ann, 'a brand new one')].map(({ status }) => status),
    ).toEqual([401, 401, 201]);
    expect(outcome(await issue(mod, await server.guest()))).toBe('409 guest-player');
  });

  it.each([
    ['it has expired', (ann) => sql`update core.password_resets set expires_at = now() where player_id = ${ann.id}`],
    [
      'the player has joined the staff',
      (ann) => setRole(admin, ann, 'admin').then(() => setRole(admin, ann, 'moderator')),
    ],
    ['its issuer has left the staff', (_, issuer) => setRole(admin, issuer, 'player')],
    [
      'the password was changed',
      (ann) => ann.request('PUT', '/me/password', { currentPassword: PASSWORD, newPassword: 'changed by me' }),
    ],
  ])('refuses a reset link once %s', async (_, change) => {
    const [ann, issuer] = [await server.account(), await server.moderator()];
    const link = succeeded(await issue(issuer, ann));
    await change(ann, issuer);
    expect(await redeem(link)).toBe('404 reset-link-spent');
  });
});

describe('searching', () => {
  const pages = async (path, list) => {
    const all = [];
    for (let cursor = ''; cursor !== null;) {
      const page = await read(mod, path + (cursor && `&cursor=${cursor}`));
      all.push(page[list]);
      cursor = page.next;
    }
    return all;
  };

  it('finds players by part of a name, taking wildcards as text, a page at a time', async () => {
    const made = await guests(server, ...Array.from({ length: 27 }, (_, index) => `100% Fan ${index}`));
    await server.guest('100 Fan');
    const found = await pages(`/admin/players?q=${encodeURIComponent('0% fAN')}`, 'players');
    expect(found.map((page) => page.length)).toEqual([25, 2]);
    expect(
      found
        .flat()
        .map(({ playerId }) => playerId)
        .sort(),
    ).toEqual(made.map(({ id }) => id).sort());
    expect((await read(mod, `/admin/players?q=${made[0].id}`)).players).toHaveLength(1);
  });

  it('finds log entries by staff, action, player, game, case and date, and never changes one', async () => {
    const [staff, ann] = [await server.moderator('Logger'), await server.guest('Logged Ann')];
    const gameId = await seat([ann]);
    await say(ann, gameId, 'for the log');
    await undo(
      staff,
      await sanction(staff, ann, { kind: 'hide', textId: await textId('for the log'), reason: 'Noted.' }),
    );
    const caseId = randomUUID();
    await sql`insert into core.staff_log (at, staff_id, action, case_id, details)
      select '2020-02-02T12:00Z', ${staff.id}, 'claim-case', ${caseId}, '{}' from generate_series(1, 51)`;
    const actions = async (query) => (await pages(`/admin/log?${query}`, 'entries')).flat().map(({ action }) => action);

    expect(await actions(`player=${ann.id}`)).toEqual(['undo-hide', 'hide']);
    expect(await actions('player=logged')).toEqual(['undo-hide', 'hide']);
    expect(await actions(`player=${staff.id}`)).toEqual(['create-account']);
    expect(await actions(`staffId=${staff.id}&action=undo-hide`)).toEqual(['undo-hide']);
    expect(await actions(`staffId=${staff.id}&from=2020-02-03T00:00:00Z`)).toEqual(['undo-hide', 'hide']);
    expect(await actions(`caseId=${caseId}`)).toHaveLength(51);
    expect(await actions('to=2020-02-03T00:00:00Z')).toHaveLength(51);
    expect((await read(mod, `/admin/log?gameId=${gameId}`)).entries).toMatchObject([
      { staff: { name: 'Logger' }, player: { name: 'Logged Ann' }, note: 'Noted.' },
    ]);
    expect((await read(mod, '/admin/log/filters')).actions).toEqual(
      expect.arrayContaining(['ban', 'undo-ban', 'set-role', 'issue-reset-link', 'dismiss-report', 'reopen-report']),
    );
    await expect(sql`delete from core.staff_log`).rejects.toThrow('append-only');
    await expect(sql`update core.staff_log set action = 'x'`).rejects.toThrow('append-only');
  });

  it.each(['log?cursor=x', 'log?from=0000-01-01T00:00:00Z', 'log?action=%00', 'players?q=%00', 'reports?cursor=9_9'])(
    'refuses /admin/%s as malformed',
    async (path) => expect((await mod.get(`/admin/${path}`)).status).toBe(400),
  );
});
