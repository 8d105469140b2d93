import { eventually, outcome, playOut, succeeded, TestServer } from '../../../test/harness.js';
import { guests, read, report, sanction, say, seat, trySanction, undo } from '../../../test/moderation.js';

const HIDDEN = '[hidden by a moderator]';
let server, admin, mod;

beforeAll(async () => {
  server = await TestServer.start();
  [admin, mod] = [await server.admin(), await server.moderator()];
});
afterAll(() => server.stop());

async function reportAbout(player) {
  const [{ id }] = (await read(mod, `/admin/players/${player.id}`)).reports;
  return read(mod, `/admin/reports/${id}`);
}
const setStatus = (staff, { id }, status) => staff.request('PATCH', `/admin/reports/${id}`, { status }).then(outcome);

describe('the queue of reports', () => {
  it('loses nothing that a reporter adds, while the report waits or after it was dismissed', async () => {
    const [ann, bob] = await guests(server, 'Sly', 'Bob');
    const complain = (fields) => report(bob, { kind: 'name', playerId: ann.id }, fields);
    for (const comment of ['One', 'Two', 'One', undefined]) expect(await complain({ comment })).toBe('204');
    const first = await reportAbout(ann);
    expect(first.complaints).toMatchObject([{ comment: 'One\nTwo' }]);
    await setStatus(mod, first, 'dismissed');
    expect(await complain({ comment: 'Two' })).toBe('409 already-dismissed');

    expect(await complain({ comment: 'It is a slur here' })).toBe('204');
    const second = await reportAbout(ann);
    expect(second).toMatchObject({ status: 'open', text: 'Sly', complaints: [{ comment: 'It is a slur here' }] });
    await setStatus(mod, second, 'dismissed');
    expect(await complain({ category: 'hate' })).toBe('204');
    expect(await reportAbout(ann)).toMatchObject({ status: 'open', categories: ['hate'] });

    for (const comment of 'abcde') await complain({ comment });
    expect(await complain({ comment: 'f' })).toBe('409 already-reported');
  });

  it("takes a case's texts from its players alone, after staff ended the game, and never says who ruled", async () => {
    const [ann, bob, watcher] = await guests(server, 'Ann', 'Bob', 'Watcher');
    const judge = await server.moderator('Judge');
    const gameId = await seat([ann, bob]);
    await ann.act(gameId, { type: 'StartGame' });
    const { id: caseId, messages } = succeeded(
      await ann.post(`/games/${gameId}/disputes`, { round: 1, reason: 'Foul words' }),
    );
    succeeded(await bob.post(`/disputes/${caseId}/replies`, { text: 'Calm words' }));
    succeeded(await judge.post(`/admin/disputes/${caseId}/ruling`, { outcome: 'dismiss', note: 'Harsh words' }));
    const subject = { kind: 'text', gameId, textId: messages[0].textId };
    expect(await report(watcher, subject)).toBe('404 nothing-to-report');
    expect((await read(watcher, `/games/${gameId}/reportables`)).texts).toEqual([]);
    succeeded(await judge.post(`/admin/games/${gameId}/end`));

    const offered = await read(bob, `/games/${gameId}/reportables`);
    expect(offered.texts).toMatchObject([{ kind: 'dispute', text: 'Foul words', textId: subject.textId }]);
    const [{ noteId }] = (await read(bob, `/disputes/${caseId}`)).rulings;
    expect([await report(bob, subject), await report(bob, { ...subject, textId: noteId })]).toEqual(['204', '204']);
    expect((await reportAbout(ann)).lines.map(({ text }) => text)).toEqual(['Foul words', 'Calm words', 'Harsh words']);
    expect(await reportAbout(judge)).toMatchObject({ kind: 'ruling', text: 'Harsh words' });
    expect(JSON.stringify([offered, await read(bob, '/me/data')])).not.toContain(judge.id);

    expect((await sanction(mod, ann, { kind: 'hide', textId: subject.textId })).text).toBe('Foul words');
    await sanction(admin, judge, { kind: 'hide', textId: noteId });
    expect(await read(bob, `/disputes/${caseId}`)).toMatchObject({
      messages: [{ text: HIDDEN }, { text: 'Calm words' }],
      rulings: [{ note: HIDDEN }],
    });
    expect((await read(bob, '/me/disputes')).cases[0].messages[0].text).toBe(HIDDEN);
    const reviewed = await read(mod, `/admin/disputes/${caseId}`);
    expect([reviewed.messages[0].text, reviewed.hiddenTextIds.sort()]).toEqual([
      'Foul words',
      [subject.textId, noteId].sort(),
    ]);
  });

  it('keeps staff from the reports and texts of a game that they played, for good', async () => {
    const [rival, ann] = [await server.moderator('Rival'), await server.guest('Ann')];
    const gameId = await seat([rival, ann], 'liars-dice', { roundLimit: 1 });
    const { id: messageId } = await say(ann, gameId, 'sore winner');
    await rival.act(gameId, { type: 'StartGame' });
    await playOut(gameId, [rival, ann]);
    await report(rival, { kind: 'chat', gameId, messageId });
    const filed = await reportAbout(ann);
    const hiding = { kind: 'hide', textId: filed.textId };
    expect([
      await setStatus(rival, filed, 'resolved'),
      outcome(await trySanction(rival, ann, hiding)),
      outcome(await trySanction(rival, ann, { kind: 'warn', reportId: filed.id })),
      await undo(rival, await sanction(mod, ann, hiding)),
    ]).toEqual(Array(4).fill('403 own-game'));
    expect((await read(rival, `/admin/reports/${filed.id}`)).stake).toEqual({ reason: 'own-game', barred: true });
  });
});

describe('what staff read', () => {
  it("gives a case and an entry their table's code, and says what was hidden or renamed", async () => {
    const [ann, bob] = await guests(server, 'Ann of old', 'Bob');
    const gameId = await seat([ann, bob]);
    const { code } = await ann.act(gameId, { type: 'StartGame' });
    const { id: caseId } = succeeded(await bob.post(`/games/${gameId}/disputes`, { round: 1, reason: 'Unfair' }));
    expect((await read(mod, '/admin/disputes')).cases.at(-1)).toMatchObject({ id: caseId, code });
    expect((await read(mod, `/admin/disputes/${caseId}`)).code).toBe(code);

    await say(ann, gameId, 'to be quoted');
    await undo(
      mod,
      await sanction(mod, ann, { kind: 'hide', textId: (await read(mod, `/admin/players/${ann.id}`)).chat[0].textId }),
    );
    await sanction(mod, ann, { kind: 'rename', name: 'Ann anew' });
    const entries = async () => (await read(mod, `/admin/log?player=${ann.id}`)).entries;
    expect(await entries()).toMatchObject([
      { action: 'rename', text: 'Ann of old', newName: 'Ann anew', code: null },
      { action: 'undo-hide', text: 'to be quoted' },
      { action: 'hide', text: 'to be quoted', newName: null, code },
    ]);
    succeeded(await ann.request('DELETE', '/me'));
    expect(JSON.stringify(await entries())).not.toMatch(/Ann|quoted/);
  });
});

describe('a report of cheating', () => {
  const accuse = (reporter, suspects, gameId?, fields = {}) =>
    report(
      reporter,
      { kind: 'cheating', playerIds: suspects.map(({ id }) => id), gameId },
      { category: 'shared-hands', ...fields },
    );
  const listed = async (staff, query = '') => (await read(staff, `/admin/reports${query}`)).reports.map(({ id }) => id);

  it('gathers the complaints about a pair with their games, and tells each reporter only the outcome', async () => {
    const [weasel, stoat, ann, bob] = await guests(server, 'Weasel', 'Stoat', 'Ann', 'Bob');
    const [first, second] = [await seat([weasel, stoat, ann]), await seat([stoat, weasel, ann])];
    expect(await accuse(ann, [weasel, stoat], first, { comment: 'Uncanny' })).toBe('204');
    expect(await accuse(ann, [stoat, weasel], second)).toBe('204');
    expect(await accuse(bob, [stoat, weasel], undefined, { category: 'thrown-games' })).toBe('204');
    const found = await reportAbout(weasel);
    expect((await reportAbout(stoat)).id).toBe(found.id);
    expect([found.player.name, found.partner.name].sort()).toEqual(['Stoat', 'Weasel']);
    expect(found).toMatchObject({ kind: 'cheating', text: null, categories: ['shared-hands', 'thrown-games'] });
    expect(found.complaints).toMatchObject([
      { reporter: { name: 'Ann' }, comment: 'Uncanny', games: [{ gameId: first }, { gameId: second }] },
      { reporter: { name: 'Bob' }, games: [] },
    ]);
    expect(await listed(mod, '?about=cheating')).toContain(found.id);
    expect(await listed(mod, '?about=text')).not.toContain(found.id);
    expect((await read(ann, '/me/reports')).reports).toMatchObject([
      { id: found.id, status: 'open', comment: 'Uncanny' },
    ]);

    await sanction(mod, weasel, { kind: 'rated-ban', hours: 24, reason: 'Private reason', reportId: found.id });
    expect(await setStatus(mod, found, 'resolved')).toBe('204');
    const heard = [await read(bob, '/me/reports'), await read(bob, '/me/inbox')];
    expect(heard).toMatchObject([
      { reports: [{ status: 'resolved', category: 'thrown-games', comment: null, players: [{}, {}] }] },
      { unread: 1, items: [{ kind: 'report', about: [{}, {}], facts: { reportId: found.id, status: 'resolved' } }] },
    ]);
    for (const secret of ['Private reason', 'rated-ban', 'Uncanny', mod.id, ann.id]) {
      expect(JSON.stringify(heard)).not.toContain(secret);
    }
    for (const suspect of [weasel, stoat]) {
      const told = await Promise.all(
        ['data', 'inbox', 'reports', 'standing'].map((path) => read(suspect, `/me/${path}`)),
      );
      expect(told[0]).toMatchObject({ reportsAboutYou: [{ kind: 'cheating' }] });
      for (const secret of ['Uncanny', ann.id, bob.id]) expect(JSON.stringify(told)).not.toContain(secret);
    }
  });

  it('is refused with its cause, and comes back after a dismissal only with news', async () => {
    const [weasel, ann, absent] = await guests(server, 'Weasel', 'Ann', 'Absent');
    const gameId = await seat([weasel, ann]);
    expect(await accuse(ann, [weasel, ann])).toBe('409 own-report');
    expect(await accuse(ann, [weasel, absent], gameId)).toBe('404 nothing-to-report');
    expect(await accuse(ann, [weasel, { id: gameId }])).toBe('404 player-not-found');
    for (const suspects of [[], [weasel, weasel], [weasel, absent, mod]])
      expect(await accuse(ann, suspects)).toMatch(/^400/);
    expect(await accuse(ann, [weasel], gameId, { category: 'spam' })).toMatch(/^400/);
    expect(await report(ann, { kind: 'name', playerId: weasel.id }, { category: 'thrown-games' })).toMatch(/^400/);

    await accuse(ann, [weasel], gameId);
    await setStatus(mod, await reportAbout(weasel), 'dismissed');
    expect(await accuse(ann, [weasel], gameId)).toBe('409 already-dismissed');
    expect(await accuse(ann, [weasel], await seat([weasel, ann]))).toBe('204');
    expect((await read(ann, '/me/reports')).reports).toMatchObject([{ status: 'open' }, { status: 'dismissed' }]);
  });

  it('is unseen by staff whom it accuses, and not for staff who played to close', async () => {
    const [accused, victim] = [await server.moderator('Accused', 'admin'), await server.moderator('Victim')];
    const [weasel, ann] = await guests(server, 'Weasel', 'Ann');
    const before = await read(accused, '/admin/reports/count');
    await accuse(ann, [weasel, accused]);
    const { id } = await reportAbout(weasel);
    expect(await read(accused, '/admin/reports/count')).toEqual(before);
    expect(await listed(accused)).not.toContain(id);
    expect(outcome(await accused.get(`/admin/reports/${id}`))).toBe('404 report-not-found');
    expect(await setStatus(accused, { id }, 'dismissed')).toBe('404 report-not-found');
    expect((await read(accused, `/admin/players/${weasel.id}`)).reports).toEqual([]);
    expect((await read(accused, `/admin/players/${ann.id}`)).complaints.made).toBe(0);
    expect(await setStatus(mod, { id }, 'dismissed')).toBe('403 staff-protected');

    await accuse(victim, [ann], await seat([ann, victim]));
    expect(await setStatus(victim, await reportAbout(ann), 'resolved')).toBe('403 own-game');
  });

  it.each([0, 1])('stays against the other when suspect %i is erased, without what was typed', async (index) => {
    const [ann, ...pair] = await guests(server, 'Ann', 'One', 'Two');
    pair.sort((a, b) => a.id.localeCompare(b.id));
    await accuse(ann, pair, undefined, { comment: 'One and Two' });
    expect(outcome(await pair[index].request('DELETE', '/me'))).toBe('204');
    const found = await reportAbout(pair[1 - index]);
    expect(found).toMatchObject({
      status: 'open',
      partner: { name: 'Former player' },
      complaints: [{ comment: '[removed]' }],
    });
    expect(await setStatus(mod, found, 'resolved')).toBe('204');
  });

  it('does not give away the name of a stranger whose page is hidden, and nor does a mute', async () => {
    const [shy, stranger, tablemate] = await guests(server, 'Shy', 'Stranger', 'Tablemate');
    await seat([shy, tablemate]);
    succeeded(await shy.request('PUT', '/me/page', { hidden: true }));
    for (const player of [stranger, tablemate]) {
      await accuse(player, [shy]);
      await player.request('PUT', `/me/mutes/${shy.id}`);
    }
    await setStatus(mod, await reportAbout(shy), 'dismissed');
    const namesFor = async (player) => [
      (await read(player, '/me/reports')).reports[0].players[0].name,
      (await read(player, '/me/inbox')).items[0].about[0].name,
      (await read(player, '/me/mutes')).players[0].name,
    ];
    await eventually(async () => (await namesFor(tablemate)).every((name) => name === 'Shy'));
    expect(await namesFor(stranger)).toEqual(Array(3).fill('Hidden player'));
  });

  it("is paged in its reporter's list", async () => {
    const [ann, ...suspects] = await guests(server, ...Array.from({ length: 27 }, (_, index) => `Guest ${index}`));
    await Promise.all(suspects.map((suspect) => accuse(ann, [suspect])));
    const first = await read(ann, '/me/reports');
    const second = await read(ann, `/me/reports?cursor=${first.next}`);
    expect([first.reports.length, second.next]).toEqual([25, null]);
    expect(new Set([...first.reports, ...second.reports].map(({ id }) => id)).size).toBe(26);
  });
});
