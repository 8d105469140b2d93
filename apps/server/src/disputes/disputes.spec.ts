import { randomUUID } from 'node:crypto';
import { jest } from '@jest/globals';
import postgres from 'postgres';
import { later } from '../../test/clock.js';
import { eventually, plainMove, playOut, succeeded, TestServer, type TestPlayer } from '../../test/harness.js';
import { GameLog } from '../tables/game-log.js';

const DAY_MS = 24 * 60 * 60_000;
const tf = (pattern: string) => [...pattern].map((letter) => letter === 'T');
const problem = ({ status, body }) => [status, body.code];

let server: TestServer;
let other: TestServer;
let sql;
let admin: TestPlayer;
let mia: TestPlayer;
let max: TestPlayer;

beforeAll(async () => {
  server = await TestServer.start();
  other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
  sql = postgres(server.env.DATABASE_URL, { max: 1, onnotice: () => {} });
  [admin, mia, max] = [await server.admin(), await server.moderator('Mia'), await server.moderator('Max')];
}, 120_000);
afterEach(() => jest.restoreAllMocks());
afterAll(() => Promise.all([server.stop(), other.stop(), sql.end()]));

const dispute = (player: TestPlayer, gameId: string, fields = {}) =>
  player.post(`/games/${gameId}/disputes`, { round: 1, reason: 'That was not fair', ...fields });
const rule = (staff: TestPlayer, caseId: string, outcome: string, fields = {}) =>
  staff.post(`/admin/disputes/${caseId}/ruling`, { outcome, note: 'I had a look', ...fields });
const appeal = (player: TestPlayer, caseId: string, fields = {}) =>
  player.post(`/disputes/${caseId}/appeal`, { reason: 'Look again', ...fields });
const rulingsIn = async (player: TestPlayer, gameId: string) =>
  (await player.events(gameId)).filter(({ type }) => type === 'RulingMade');
const logged = async (gameId: string) =>
  (await sql`select action from core.staff_log where game_id = ${gameId} order by id`).map(({ action }) => action);
const ranksOf = (view) => view.seats.map(({ rank }) => rank);

async function liveCase() {
  const table = await server.table();
  return { ...table, caseId: succeeded(await dispute(table.players[0], table.id)).id };
}

/** One round of Pants on Fire!, marks TFF: seat 1 votes TFT and wins 2 chips, then seat 0 votes TFF and wins 4. */
async function storyCase(turns = 2) {
  const table = await server.table({ game: 'pants-on-fire', options: { rounds: 1, firstStoryteller: 0 } });
  const { id, players } = table;
  for (const [seat, player] of players.entries()) {
    const stories = tf('TFF').map((truth, story) => ({ text: `Tale ${story} of seat ${seat}`, truth }));
    await player.act(id, { type: 'TellStories', round: 1, stories });
  }
  const vote = async (seat: number, votes: string) =>
    players[seat].act(id, { type: 'CastVote', turn: (await players[seat].view(id)).turn, votes: tf(votes) });
  await vote(1, 'TFT');
  if (turns > 1) await vote(0, 'TFF');
  return { ...table, vote, caseId: succeeded(await dispute(players[1], id)).id };
}

async function seat(on: TestServer, host: TestPlayer) {
  const guest = await on.guest();
  const { id, code } = succeeded(await host.post('/games', { game: 'liars-dice', options: { turnSeconds: 0 } }));
  await guest.act(id, { type: 'JoinGame', code });
  await host.act(id, { type: 'StartGame' });
  return { id, guest, caseId: succeeded(await dispute(guest, id)).id };
}

describe('a dispute', () => {
  it('comes from someone who had a seat, about a round that has begun', async () => {
    const { id, players } = await server.table({ seats: 3 });
    const lobby = await server.table({ start: false });
    await players[0].act(id, { type: 'RemovePlayer', playerId: players[2].id });
    expect(problem(await dispute(mia, id))).toEqual([403, 'not-seated']);
    expect(problem(await dispute(players[0], id, { round: 2 }))).toEqual([409, 'no-such-round']);
    expect(problem(await dispute(players[0], id, { reason: ' ' }))).toEqual([400, 'invalid-request']);
    expect(problem(await dispute(players[0], randomUUID()))).toEqual([404, 'game-not-found']);
    expect(problem(await dispute(lobby.players[0], lobby.id))).toEqual([409, 'not-started']);
    expect(await dispute(players[2], id)).toMatchObject({ status: 201, body: { gameId: id, status: 'open' } });
  });

  it('is taken until 7 days after the end of the game', async () => {
    const { id, players } = await server.table();
    await playOut(id, players);
    expect((await later(7 * DAY_MS - 60_000, () => dispute(players[0], id))).status).toBe(201);
    await later(7 * DAY_MS, async () => {
      expect(problem(await dispute(players[0], id, { round: 2 }))).toEqual([409, 'too-late']);
      expect((await players[0].get(`/games/${id}/disputes`)).body).toMatchObject({ rounds: 0, cases: [{ round: 1 }] });
    });
  });

  it('merges with the others of its round, sent at once to two nodes, and a retry adds nothing', async () => {
    const { id, players } = await server.table({ seats: 4 });
    const before = (await mia.get('/admin/disputes/count')).body.waiting;
    const sent = { id: randomUUID() };
    const answers = await Promise.all(
      players.flatMap((player) => [dispute(player, id, sent), dispute(player.on(other), id, sent)]),
    );
    const [caseId, ...rest] = new Set(answers.map((answer) => succeeded(answer).id));
    expect(rest).toEqual([]);
    expect((await mia.get(`/admin/disputes/${caseId}`)).body.messages).toHaveLength(4);
    expect((await mia.get('/admin/disputes/count')).body.waiting).toBe(before + 1);
    expect((await mia.get('/admin/disputes')).body.cases.at(-1)).toMatchObject({ id: caseId, messageCount: 4 });
  });

  it('is announced once to the players at the table, on any node, and not to spectators', async () => {
    const { id, players } = await server.table();
    const [near, far, spectator] = [
      await players[0].follow(id),
      await players[1].on(other).follow(id),
      await max.follow(id),
    ];
    const sent = { id: randomUUID() };
    const caseId = succeeded(await dispute(players[0], id, sent)).id;
    succeeded(await dispute(players[0], id, sent));
    await eventually(() => far.all('case').length > 0);
    await Promise.all([near, spectator].map((socket) => socket.ask({ type: 'ping' })));
    const notice = { caseId, round: 1, kind: 'dispute', playerId: players[0].id };
    for (const socket of [near, far]) expect(socket.all('case')).toEqual([{ type: 'case', gameId: id, notice }]);
    expect(spectator.all('case')).toEqual([]);
  });

  it('takes a bounded number of replies from the players, and is hidden from anyone else', async () => {
    const { caseId, players } = await liveCase();
    const stranger = await server.guest();
    const reply = (player: TestPlayer) => player.post(`/disputes/${caseId}/replies`, { text: '<b>It was</b>' });
    expect((await reply(players[1])).body.messages).toMatchObject([
      { kind: 'dispute', name: 'Player 0' },
      { kind: 'reply', name: 'Player 1', text: '<b>It was</b>' },
    ]);
    for (let count = 1; count < 10; count++) succeeded(await reply(players[1]));
    expect(problem(await reply(players[1]))).toEqual([409, 'too-many-messages']);
    expect((await players[1].get('/me/disputes')).body.cases).toMatchObject([{ id: caseId }]);
    expect((await stranger.get('/me/disputes')).body.cases).toEqual([]);
    for (const answer of [await reply(stranger), await stranger.get(`/disputes/${caseId}`)]) {
      expect(problem(answer)).toEqual([404, 'case-not-found']);
    }
    expect((await rule(players[0], caseId, 'void-game')).status).toBe(403);
  });
});

describe('a ruling', () => {
  const correction = { seat: 1, marks: tf('FTF') };

  it('does what its preview showed, reaches the table live, and does not say who made it', async () => {
    const { id, caseId, players } = await storyCase();
    const [played, socket] = [await players[1].events(id), await players[1].on(other).follow(id)];
    const preview = await mia.post(`/admin/disputes/${caseId}/preview`, { outcome: 'correct-mark', ...correction });
    expect(preview.body).toMatchObject({
      before: { scores: [4, 2], ranks: [1, 2] },
      after: { scores: [1, 2], ranks: [2, 1] },
      turns: [{ round: 1, seat: 1, before: [4, 0], after: [1, 0] }],
    });
    expect([await players[1].events(id), await logged(id)]).toEqual([played, []]);

    const commandId = randomUUID();
    const ruled = succeeded(await rule(mia, caseId, 'correct-mark', { ...correction, id: commandId }));
    expect(ruled).toMatchObject({ status: 'ruled', claim: null, rulings: [{ by: { name: 'Mia' } }] });
    const view = await eventually(() => socket.view.rulings.length > 0 && socket.view);
    expect([view.state.chips, ranksOf(view)]).toEqual([preview.body.after.scores, preview.body.after.ranks]);
    const events = await players[1].events(id);
    expect(events.slice(0, -1)).toEqual(played);
    const seen = (await players[1].get(`/disputes/${caseId}`)).body;
    expect(seen.rulings).toMatchObject([{ note: 'I had a look', conflicted: false, summary: preview.body.summary }]);
    const served = JSON.stringify([seen, events, socket.received, (await players[1].get('/me/disputes')).body]);
    for (const secret of [mia.id, 'Mia', commandId]) expect(served).not.toContain(secret);
    expect(await logged(id)).toEqual(['claim-case', 'rule-on-case']);
    expect(problem(await dispute(players[0], id))).toEqual([409, 'already-ruled']);
  });

  it('that does not fit is refused, and claims nothing', async () => {
    const { id, caseId } = await storyCase(1);
    const dice = await liveCase();
    expect(problem(await rule(mia, dice.caseId, 'void-turn', { seat: 0 }))).toEqual([400, 'unknown-outcome']);
    expect(problem(await rule(mia, caseId, 'disqualify'))).toEqual([400, 'invalid-request']);
    expect(problem(await rule(mia, caseId, 'dismiss', { note: '' }))).toEqual([400, 'invalid-request']);
    expect(problem(await rule(mia, caseId, 'disqualify', { seat: 2 }))).toEqual([409, 'no-such-seat']);
    expect(problem(await rule(mia, caseId, 'correct-mark', correction))).toEqual([409, 'no-such-turn']);
    expect(problem(await rule(mia, caseId, 'uphold'))).toEqual([409, 'no-appeal']);
    expect(await logged(id)).toEqual([]);
  });

  it('on a live game offers only revealed turns, and takes effect at the end', async () => {
    const { id, caseId, players, vote } = await storyCase(1);
    expect(JSON.stringify((await mia.get(`/admin/disputes/${caseId}`)).body)).not.toContain('of seat 1');
    succeeded(await rule(mia, caseId, 'void-turn', { seat: 0 }));
    expect(await players[0].view(id)).toMatchObject({ status: 'playing', state: { chips: [0, 2] } });
    const ended = await vote(0, 'FTF');
    expect([ended.status, ended.state.chips, ranksOf(ended)]).toEqual(['finished', [1, 0], [1, 2]]);
  });

  it('that voids a live game ends it, and its reversal does not reopen play', async () => {
    const { id, caseId, players } = await liveCase();
    const listed = async () => (await sql`select id from read.live_games where id = ${id}`).length > 0;
    await eventually(listed);
    succeeded(await rule(mia, caseId, 'void-game'));
    expect(await players[0].view(id)).toMatchObject({ status: 'voided', waitingFor: [], deadline: null });
    await eventually(async () => !(await listed()));
    succeeded(await appeal(players[1], caseId));
    succeeded(await rule(max, caseId, 'reverse'));
    expect(await players[0].view(id)).toMatchObject({ status: 'closed', closedReason: 'staff' });
  });

  it.each([
    ['two moderators', () => [mia, max]],
    ['two moderators on two nodes', () => [mia, max.on(other)]],
    ['one moderator on two nodes', () => [mia, mia.on(other)]],
  ])('stands alone, of two sent at once by %s', async (_, senders) => {
    for (let attempt = 0; attempt < 3; attempt++) {
      const { id, caseId, players } = await liveCase();
      const outcomes = ['dismiss', 'void-game'];
      const answers = await Promise.all(senders().map((staff, index) => rule(staff, caseId, outcomes[index])));
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
      const outcome = outcomes[answers.findIndex(({ status }) => status === 200)];
      expect(await rulingsIn(players[0], id)).toMatchObject([{ data: { ruling: { outcome } } }]);
      expect((await players[0].get('/me/disputes')).body.cases).toMatchObject([{ status: 'ruled', outcome }]);
      expect(await logged(id)).toEqual(['claim-case', 'rule-on-case']);
    }
  });

  it('goes in with its note although a move on another node is appended first', async () => {
    const { id, caseId, players, view } = await liveCase();
    const { append } = GameLog.prototype;
    jest.spyOn(GameLog.prototype, 'append').mockImplementationOnce(async function (...request) {
      await players[view.state.toAct].on(other).act(id, plainMove(view));
      return append.apply(this, request);
    });
    succeeded(await rule(mia, caseId, 'void-game'));
    const types = (await players[0].events(id)).map(({ type }) => type);
    expect(types.filter((type) => type === 'BidPlaced' || type === 'RulingMade')).toEqual(['BidPlaced', 'RulingMade']);
    expect((await players[0].on(other).get(`/disputes/${caseId}`)).body.rulings).toMatchObject([
      { note: 'I had a look' },
    ]);
  });

  it('sent again with its id changes nothing, even once the case is under appeal', async () => {
    const { id, caseId, players } = await liveCase();
    const sent = { id: randomUUID(), seat: 1 };
    const answers = await Promise.all([mia, mia, mia.on(other)].map((each) => rule(each, caseId, 'disqualify', sent)));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
    succeeded(await appeal(players[1], caseId));
    expect((await rule(mia, caseId, 'disqualify', sent)).body.status).toBe('appealed');
    expect(await rulingsIn(players[0], id)).toHaveLength(1);
    expect(await logged(id)).toEqual(['claim-case', 'rule-on-case']);
  });

  it('that was appended but not filed reaches its case and the staff log with no further request', async () => {
    const { id, caseId, players } = await liveCase();
    await sql`alter table core.filed_events add constraint broken check (false) not valid`;
    const answer = await rule(mia, caseId, 'dismiss');
    expect([answer.status, await logged(id)]).toEqual([500, ['claim-case']]);
    expect(await rulingsIn(players[0], id)).toHaveLength(1);
    await sql`alter table core.filed_events drop constraint broken`;
    await eventually(async () => (await logged(id)).length > 1);
    expect(await logged(id)).toEqual(['claim-case', 'rule-on-case']);
    expect(await sql`select status, claimed_by from core.cases where id = ${caseId}`).toEqual([
      { status: 'ruled', claimed_by: null },
    ]);
  });
});

describe('a claim', () => {
  it('keeps others off until it is released, goes stale, or an admin takes over', async () => {
    const { id, caseId } = await liveCase();
    const path = `/admin/disputes/${caseId}/claim`;
    expect((await mia.post(path)).body.claim).toMatchObject({ name: 'Mia', stale: false });
    for (const answer of [
      await rule(max, caseId, 'dismiss'),
      await max.post(path, { takeOver: true }),
      await max.request('DELETE', path),
    ]) {
      expect(problem(answer)).toEqual([409, 'case-claimed']);
    }
    expect((await later(15 * 60_000, () => max.post(path, { takeOver: true }))).body.claim.name).toBe('Max');
    expect((await admin.post(path, { takeOver: true })).body.claim.playerId).toBe(admin.id);
    expect((await admin.request('DELETE', path)).body.claim).toBeNull();
    expect(await logged(id)).toEqual(['claim-case', 'take-over-case', 'take-over-case', 'release-case']);
  });
});

describe('an appeal', () => {
  it.each([
    ['uphold', 'upheld', [2, 1]],
    ['reverse', 'reversed', [1, 2]],
    ['void-game', 'replaced', [null, null]],
  ])('goes to someone else, once, who may %s', async (outcome, onAppeal, ranks) => {
    const { id, caseId, players } = await storyCase();
    expect(problem(await appeal(players[0], caseId))).toEqual([409, 'not-ruled']);
    succeeded(await rule(mia, caseId, 'disqualify', { seat: 0 }));
    expect(problem(await rule(max, caseId, 'dismiss'))).toEqual([409, 'already-ruled']);
    const appeals = await Promise.all([appeal(players[0], caseId), appeal(players[1].on(other), caseId)]);
    expect(appeals.map(({ status }) => status).sort()).toEqual([201, 409]);
    const disputedAgain = await dispute(players[1], id);
    expect(problem(disputedAgain)).toEqual([409, 'already-ruled']);
    expect(problem(await rule(mia, caseId, 'uphold'))).toEqual([403, 'own-ruling']);
    expect(problem(await rule(max, caseId, 'dismiss', { supersedes: null }))).toEqual([409, 'already-ruled']);
    const heard = succeeded(await rule(max, caseId, outcome));
    expect(heard).toMatchObject({ status: 'final', rulings: [{}, { onAppeal, supersedes: heard.rulings[0].id }] });
    expect(ranksOf(await players[0].view(id))).toEqual(ranks);
    expect(problem(await appeal(players[0], caseId))).toEqual([409, 'already-appealed']);
  });

  it('is taken until 7 days after the ruling', async () => {
    const { caseId, players } = await liveCase();
    succeeded(await rule(mia, caseId, 'dismiss'));
    expect(problem(await later(7 * DAY_MS, () => appeal(players[0], caseId)))).toEqual([409, 'too-late']);
    expect((await later(7 * DAY_MS - 60_000, () => appeal(players[0], caseId))).status).toBe(201);
  });
});

describe('staff with a stake', () => {
  it('do not claim, rule on or end their own game', async () => {
    const { id, caseId } = await seat(server, mia);
    for (const answer of [
      await mia.post(`/admin/disputes/${caseId}/claim`),
      await rule(mia, caseId, 'void-game'),
      await mia.post(`/admin/games/${id}/end`),
    ]) {
      expect(problem(answer)).toEqual([403, 'own-game']);
    }
  });

  it('may act if there is nobody else, and the players are told so', async () => {
    const small = await TestServer.start();
    try {
      const alone = await small.admin();
      const own = await seat(small, alone);
      succeeded(await rule(alone, own.caseId, 'dismiss'));
      expect((await own.guest.view(own.id)).rulings).toMatchObject([{ conflicted: true }]);
      succeeded(await alone.post(`/admin/players/${own.guest.id}/sanctions`, { kind: 'warn', reason: 'Be kind.' }));
      expect((await own.guest.get('/me/standing')).body.notices).toMatchObject([{ conflicted: true }]);
      expect((await alone.get('/admin/log?action=warn')).body.entries).toMatchObject([
        { details: { conflicted: true } },
      ]);
      succeeded(await alone.post(`/admin/games/${own.id}/end`));
      expect(await own.guest.view(own.id)).toMatchObject({ closedReason: 'staff', closedConflicted: true });
      const { steps } = succeeded(await own.guest.get(`/games/${own.id}/timeline`));
      expect(steps.at(-1).sentence).toMatch(/^A moderator who sat at this table ends/);
      expect(succeeded(await alone.get(`/admin/games/${own.id}/audit`)).verdict).toBe('agrees');
      const { caseId, guest } = await seat(small, await small.guest());
      succeeded(await rule(alone, caseId, 'dismiss'));
      succeeded(await appeal(guest, caseId));
      succeeded(await rule(alone, caseId, 'uphold'));
      expect((await guest.get(`/disputes/${caseId}`)).body.rulings).toMatchObject([
        { conflicted: false },
        { conflicted: true },
      ]);
    } finally {
      await small.stop();
    }
  });
});

it('ends a stuck game without a result, once', async () => {
  const { id, players } = await server.table();
  const end = (body?: object) => mia.post(`/admin/games/${id}/end`, body);
  const sent = { id: randomUUID() };
  expect([(await end(sent)).status, (await end(sent)).status]).toEqual([204, 204]);
  expect(problem(await end())).toEqual([409, 'game-over']);
  const view = await players[0].view(id);
  expect([view.status, view.closedReason, ranksOf(view)]).toEqual(['closed', 'staff', [null, null]]);
  expect(view.closedConflicted).toBe(false);
  expect((await players[0].events(id)).at(-1).actor).toEqual({ kind: 'staff' });
  expect(await logged(id)).toEqual(['end-game']);
});

it('pages the queue without a gap or a repeat', async () => {
  const { id, players } = await server.table({ seats: 6 });
  const { round: rounds } = await playOut(id, players);
  for (let round = 1; round <= rounds; round++) succeeded(await dispute(players[0], id, { round }));
  const seen: string[] = [];
  for (let cursor = ''; ;) {
    const { cases, next } = succeeded(await mia.get(`/admin/disputes?${cursor}`));
    seen.push(...cases.map((each) => each.id));
    if (next === null) break;
    cursor = `cursor=${next}`;
  }
  expect(seen.length).toBeGreaterThan(25);
  expect([seen.length, new Set(seen).size]).toEqual(
    Array(2).fill((await mia.get('/admin/disputes/count')).body.waiting),
  );
  expect((await mia.get('/admin/disputes?cursor=x')).status).toBe(400);
});
