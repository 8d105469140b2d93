import { randomUUID } from 'node:crypto';
import { later } from '../../test/clock.js';
import { eventually, outcome, playOut, succeeded, TestServer } from '../../test/harness.js';
import { read } from '../../test/moderation.js';
import { beat } from '../../test/thrown-games.js';
import { inboxOf, voided } from '../../test/void-batches.js';
import { DAY_MS } from '../platform/time.js';

let server, mia, max;
beforeAll(async () => {
  server = await TestServer.start({}, { gatherMs: 10 });
  [mia, max] = [await server.moderator('Mia'), await server.admin()];
});
afterAll(() => server.stop());

const open = (staff, gameId: string, fields = {}) =>
  staff.post(`/admin/games/${gameId}/disputes`, { text: 'Why that bid?', ...fields });
const ask = (staff, caseId: string, fields = {}) =>
  staff.post(`/admin/disputes/${caseId}/questions`, { text: 'And then?', ...fields });
const rule = (staff, caseId: string, ruling: object) =>
  staff.post(`/admin/disputes/${caseId}/ruling`, { note: 'I had a look', ...ruling });
const reply = (player, caseId: string) => player.post(`/disputes/${caseId}/replies`, { text: 'A slip.' });
const logged = async (gameId: string) => (await read(max, `/admin/log?gameId=${gameId}`)).entries.toReversed();

describe('a case that staff open', () => {
  it('is on any game that has started, however old, and joins the one that is open', async () => {
    const { id, players } = await server.table({ options: { roundLimit: 2 } });
    await playOut(id, players);
    const disputed = succeeded(await players[0].post(`/games/${id}/disputes`, { round: 1, reason: 'Unfair' }));
    expect((await open(mia, id, { round: 1 })).body).toMatchObject({ id: disputed.id, messageCount: 2 });
    const sent = { id: randomUUID() };
    const answers = await later(8 * DAY_MS, () =>
      Promise.all([open(mia, id, sent), open(mia, id, sent), open(max, id)]),
    );
    const [whole, ...rest] = new Set(answers.map((answer) => succeeded(answer).id));
    expect(rest).toEqual([]);
    expect(await read(mia, `/admin/games/${id}/disputes`)).toMatchObject({
      rounds: 2,
      cases: [{ id: whole, round: 0, status: 'open', messageCount: 2 }, { round: 1 }],
    });
    expect((await logged(id)).map(({ action }) => action)).toEqual(Array(3).fill('open-case'));

    for (const caseId of [whole, disputed.id]) succeeded(await rule(mia, caseId, { outcome: 'dismiss' }));
    expect((await players[0].view(id)).rulings[0].summary).toBe('The game stands as it was played.');
    expect(outcome(await open(mia, id, { round: 1 }))).toBe('409 already-ruled');
    expect(succeeded(await open(mia, id)).id).not.toBe(whole);
    expect(outcome(await open(mia, id, { round: 3 }))).toBe('409 no-such-round');
    expect(outcome(await open(mia, (await server.table({ start: false })).id))).toBe('409 not-started');
    expect(outcome(await open(mia, randomUUID()))).toBe('404 game-not-found');
    expect(outcome(await players[0].post(`/games/${id}/disputes`, { round: 0, reason: 'All' }))).toBe(
      '400 invalid-request',
    );
  });

  it('on the whole game takes no outcome that is about a round', async () => {
    const { id } = await server.table({ game: 'pants-on-fire' });
    const { id: caseId, choices } = succeeded(await open(mia, id));
    expect(new Set(choices.map(({ title }) => title))).toEqual(new Set(['Dismiss', 'Disqualify', 'Void the game']));
    expect(outcome(await rule(mia, caseId, { outcome: 'void-turn', seat: 0 }))).toBe('409 needs-a-round');
  });
});

describe('a question', () => {
  it('reaches the table and the inbox, can be answered and reported, and does not say who asks', async () => {
    const { id, players } = await server.table();
    const [ann] = players;
    const socket = await ann.follow(id);
    const { id: caseId, messages } = succeeded(await open(mia, id));
    expect(messages).toMatchObject([{ kind: 'question', playerId: mia.id, name: 'Mia', conflicted: false }]);
    await eventually(() => socket.all('case').length > 0);
    expect(await inboxOf(ann)).toMatchObject([
      { kind: 'question', text: 'Why that bid?', facts: { caseId, round: 0 } },
    ]);
    const answered = succeeded(await reply(ann, caseId));
    expect(answered.messages).toMatchObject([{ name: 'The moderator', text: 'Why that bid?' }, { text: 'A slip.' }]);
    const subject = { kind: 'text', gameId: id, textId: messages[0].textId };
    succeeded(await ann.post('/reports', { subject, category: 'other' }));

    const paths = ['/me/disputes', '/me/inbox', '/me/data', `/games/${id}/disputes`, `/games/${id}/reportables`];
    const served = JSON.stringify([answered, socket.received, await Promise.all(paths.map((path) => read(ann, path)))]);
    for (const secret of [mia.id, 'Mia']) expect(served).not.toContain(secret);
  });

  it('can be answered by a player who has had their whole say, until the ruling', async () => {
    const { id, players } = await server.table();
    const { id: caseId } = succeeded(await players[0].post(`/games/${id}/disputes`, { round: 1, reason: 'Unfair' }));
    for (let count = 1; count < 10; count++) succeeded(await reply(players[0], caseId));
    const sent = { id: randomUUID() };
    for (let tries = 0; tries < 2; tries++) succeeded(await ask(mia, caseId, sent));
    expect(outcome(await reply(players[0], caseId))).toBe('201');
    expect(outcome(await reply(players[0], caseId))).toBe('409 too-many-messages');
    expect(await logged(id)).toMatchObject([{ action: 'ask-players', note: 'And then?' }]);
    succeeded(await rule(mia, caseId, { outcome: 'dismiss' }));
    expect(outcome(await ask(mia, caseId))).toBe('409 already-ruled');
  });
});

describe('staff with a stake', () => {
  it('neither open a case on their own game, nor ask in it or in an appeal against their ruling', async () => {
    const ann = await server.guest();
    const own = await beat(ann, mia);
    expect(outcome(await open(mia, own))).toBe('403 own-game');
    expect(outcome(await ask(mia, succeeded(await open(max, own)).id))).toBe('403 own-game');

    const id = await beat(ann, await server.guest());
    const { id: caseId } = succeeded(await open(mia, id, { round: 1 }));
    succeeded(await rule(mia, caseId, { outcome: 'dismiss' }));
    succeeded(await ann.post(`/disputes/${caseId}/appeal`, { reason: 'Look again' }));
    expect(outcome(await ask(mia, caseId))).toBe('403 own-ruling');
    expect(outcome(await open(mia, id, { round: 1 }))).toBe('409 already-ruled');
    expect((await ask(max, caseId)).body).toMatchObject({ status: 'appealed', messageCount: 3 });
  });

  it('may if all staff played, and the players are told so', async () => {
    const ann = await server.guest();
    const { id, code } = succeeded(await ann.post('/games', { game: 'liars-dice', options: { turnSeconds: 0 } }));
    for (const staff of [mia, max]) await staff.act(id, { type: 'JoinGame', code });
    await ann.act(id, { type: 'StartGame' });
    await playOut(id, [ann, mia, max]);
    const { id: caseId } = succeeded(await open(mia, id));
    expect((await read(ann, `/disputes/${caseId}`)).messages).toMatchObject([{ conflicted: true }]);
    await voided(mia, ann, [id]);
    expect((await ann.view(id)).rulings).toMatchObject([{ conflicted: true }]);
  });
});

it('disqualifies several seats in one ruling, and tells each player what that does to their rating', async () => {
  const players = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => server.account(name)));
  const { id, code } = succeeded(await players[0].post('/games', { game: 'liars-dice', options: { turnSeconds: 0 } }));
  for (const player of players.slice(1)) await player.act(id, { type: 'JoinGame', code });
  await players[0].act(id, { type: 'StartGame' });
  const last = (await playOut(id, players)).seats.findIndex(({ rank }) => rank === 3);
  const seats = [0, 1, 2].filter((seat) => seat !== last);
  const victim = players[last];
  const statsWith = (won: number) =>
    eventually(async () => {
      const stats = (await read(victim, `/players/${victim.id}/stats`)).games['liars-dice'];
      return stats.played === 1 && stats.won === won && stats;
    });
  const before = await statsWith(0);

  const { id: caseId } = succeeded(await open(mia, id));
  const disqualify = (staff, fields) => rule(staff, caseId, { outcome: 'disqualify', ...fields });
  for (const fields of [{ seats: [] }, { seats: [0, 0] }, { seat: 0, seats: [1] }]) {
    expect(outcome(await disqualify(mia, fields))).toBe('400 invalid-request');
  }
  expect(outcome(await disqualify(mia, { seats: [0, 3] }))).toBe('409 no-such-seat');
  const preview = await mia.post(`/admin/disputes/${caseId}/preview`, { outcome: 'disqualify', seats: [last] });
  expect(preview.body.ruling).toEqual({ outcome: 'disqualify', seat: last });

  const [{ ruling, summary }] = succeeded(await disqualify(mia, { seats: seats.toReversed() })).rulings;
  expect(ruling).toEqual({ outcome: 'disqualify', seats });
  expect(summary).toMatch(/^\w+ and \w+ are disqualified, and rank last\.$/);
  expect((await victim.view(id)).seats.map(({ rank }) => rank)).toEqual([2, 2, 2].with(last, 1));
  const points = (await statsWith(1)).rating - before.rating;
  expect((await inboxOf(victim))[0]).toMatchObject({ kind: 'ruling', facts: { disqualified: false, points } });
  for (const seat of seats) expect((await inboxOf(players[seat]))[0].facts.disqualified).toBe(true);
  expect((await read(mia, `/admin/games/${id}/audit`)).verdict).toBe('agrees');

  succeeded(await players[seats[0]].post(`/disputes/${caseId}/appeal`, { reason: 'Look again' }));
  expect(succeeded(await disqualify(max, { seats })).rulings[1].onAppeal).toBe('upheld');
});
