import { randomUUID } from 'node:crypto';
import { BluffhouseClient } from '../../../../libs/client/src/index.js';
import postgres from 'postgres';
import { later } from '../../test/clock.js';
import { eventually, outcome, playOut, succeeded, TestServer } from '../../test/harness.js';
import { guests, read, report, sanction, say, seat, storyTable } from '../../test/moderation.js';
import { DAY_MS } from '../platform/time.js';

const OFF = { chatDays: null, idleGuestDays: null, endedSessionDays: null, unusedTextDays: null };
const TOURNAMENT = { name: 'Cup', game: 'liars-dice', rounds: 1, tableSize: 2 };
const NOTHING = { chatLines: 0, guests: 0, sessions: 0, texts: 0 };

let server, admin, house, sql;

beforeAll(async () => {
  server = await TestServer.start({}, { gatherMs: 10 });
  admin = await server.admin();
  house = new BluffhouseClient({ baseUrl: server.url, token: admin.token }).house;
  sql = postgres(server.env.DATABASE_URL, { max: 1 });
});
afterAll(() => Promise.all([server.stop(), sql.end()]));

const caughtUp = () =>
  eventually(async () => (await read(admin, '/admin/projections')).projections.every(({ lag }) => lag.events === 0));

/** What a sweep deletes so many days from now, with just these periods. */
async function sweepAfter(days, periods) {
  await caughtUp();
  // Or the sweep for deadlines, should it run while the date is ahead, would close the open games.
  await sql`update read.live_games set deadline = '2999-01-01'`;
  await house.setRetention({ ...OFF, ...periods });
  const { deleted, complete } = await later(days * DAY_MS, () => house.sweep());
  await house.setRetention(OFF);
  expect(complete).toBe(true);
  return deleted;
}

async function playedBy(players) {
  const id = await seat(players, 'liars-dice', { roundLimit: 1 });
  await players[0].act(id, { type: 'StartGame' });
  await playOut(id, players);
  return id;
}

const dispute = async (player, id) => succeeded(await player.post(`/games/${id}/disputes`, { round: 1, reason: 'No' }));
const chatOf = async (player, id) => (await read(player, `/games/${id}/chat`)).messages.map(({ text }) => text);
const auditOf = async (id) => (await read(admin, `/admin/games/${id}/audit`)).verdict;

it('deletes old chat, but not that of a game in play, of an open case, or that was reported', async () => {
  const players = [await server.account('Ann'), await server.account('Bob')];
  const [ann, bob] = players;
  const [plain, disputed, reported] = [await playedBy(players), await playedBy(players), await playedBy(players)];
  const open = await seat(players);
  for (const id of [plain, disputed, reported, open]) await say(ann, id, 'Hello');
  const line = await say(ann, reported, 'Rude');
  expect(await report(bob, { kind: 'chat', gameId: reported, messageId: line.id })).toBe('204');
  const { id: caseId } = await dispute(bob, disputed);

  expect(await sweepAfter(300, {})).toEqual(NOTHING);
  expect(await sweepAfter(1, { chatDays: 2 })).toEqual(NOTHING);
  expect(await sweepAfter(3, { chatDays: 2 })).toEqual({ ...NOTHING, chatLines: 1 });
  expect((await house.retention()).lastSweep.deleted.chatLines).toBe(1);
  expect(await sql`select from core.texts where game_id = ${plain}`).toHaveLength(0);

  succeeded(await admin.post(`/admin/disputes/${caseId}/ruling`, { outcome: 'dismiss', note: 'Fair.' }));
  await sql`update core.reports set status = 'dismissed', closed_at = now()`;
  expect(await sweepAfter(3, { chatDays: 2 })).toEqual({ ...NOTHING, chatLines: 1 });
  expect(await chatOf(ann, disputed)).toEqual(['Hello']);
  expect(await sweepAfter(8, { chatDays: 2 })).toEqual({ ...NOTHING, chatLines: 1 });
  const chats = await Promise.all([plain, disputed, reported, open].map((id) => chatOf(ann, id)));
  expect(chats).toEqual([[], [], ['Rude'], ['Hello']]);
});

it('deletes the texts that nothing names, and no other', async () => {
  const players = [await server.account('Ann'), await server.account('Bob')];
  const [stories, disputed] = [await storyTable(players, ['One', 'Two']), await playedBy(players)];
  succeeded(await admin.post(`/admin/games/${stories}/end`));
  succeeded(await players[0].post('/tournaments', TOURNAMENT));
  await dispute(players[0], disputed);
  await sanction(admin, players[0], { kind: 'rename', name: 'Other' });
  succeeded(await admin.post(`/admin/players/${players[0].id}/notes`, { text: 'Watch' }));
  const allIds = async () => (await sql`select id from core.texts order by id`).map(({ id }) => id);
  const leave = (game_id, kind) =>
    sql`insert into core.texts ${sql({ id: randomUUID(), game_id, kind, body: 'Lost' })}`;
  await leave(disputed, 'story');
  const kept = await allIds();
  await leave(stories, 'story');
  await leave(null, 'report-comment');

  expect(await sweepAfter(1, { unusedTextDays: 2 })).toEqual(NOTHING);
  expect(await sweepAfter(30, { unusedTextDays: 2 })).toEqual({ ...NOTHING, texts: 2 });
  expect(await allIds()).toEqual(kept);
  expect(await auditOf(stories)).toBe('agrees');
});

it('erases idle guests, but nobody whom a table or staff still need, and their games replay', async () => {
  const everyone = await guests(
    server,
    'Gone',
    'Back',
    'Seated',
    'Disputer',
    'Disputed',
    'Reporter',
    'Reported',
    'Banned',
  );
  const [gone, back, seated, disputer, disputed, reporter, reported, banned] = everyone;
  const game = await playedBy([gone, back]);
  await seat([seated]);
  const [director, entrant] = [await server.account(), await server.guest('Entrant')];
  const { code } = succeeded(await director.post('/tournaments', TOURNAMENT));
  await new BluffhouseClient({ baseUrl: server.url, token: entrant.token }).tournaments.enter(code);
  await dispute(disputer, await playedBy([disputer, disputed]));
  await report(reporter, { kind: 'name', playerId: reported.id, gameId: await playedBy([reporter, reported]) });
  await sanction(admin, banned, { kind: 'ban', hours: null });
  const [owner, bot, flagged] = [await server.account(), randomUUID(), await guests(server, 'Flag', 'Ged')];
  await sql`insert into core.players (id, name, owner_id) values (${bot}, 'Bot', ${owner.id})`;
  await sql`
    insert into read.fair_play_pairs (id, player_ids, games, sums, peak, flagged_at)
    values (${randomUUID()}, ${flagged.map(({ id }) => id)}::uuid[], 1, '[]', 1, now())`;
  await sql`update core.sessions set last_used_at = now() + interval '20 days' where player_id = ${back.id}`;

  expect(await sweepAfter(29, { idleGuestDays: 30 })).toEqual(NOTHING);
  expect(await sweepAfter(31, { idleGuestDays: 30 })).toEqual({ ...NOTHING, guests: 1 });
  expect(outcome(await gone.get('/me'))).toBe('401 session-ended');
  expect((await back.view(game)).seats.map(({ name }) => name)).toEqual(['Former player', 'Back']);
  expect(await auditOf(game)).toBe('agrees');
});

it('deletes ended sessions by itself, and never one that still works', async () => {
  const [old, ended, alive] = [await server.account(), await server.account(), await server.account()];
  const age = (player, days) =>
    sql`update core.sessions set last_used_at = ${new Date(Date.now() - days * DAY_MS)} where player_id = ${player.id}`;
  await Promise.all([age(old, 376), age(ended, 374), age(alive, 364)]);
  const sessionsOf = async ({ id }) => (await sql`select from core.sessions where player_id = ${id}`).length;
  const staff = await server.moderator();
  await sql`update core.sessions set created_at = now() - interval '11 days' where player_id in (${staff.id}, ${alive.id})`;
  await house.setRetention({ endedSessionDays: 10 });
  const other = await TestServer.start(
    { DATABASE_URL: server.env.DATABASE_URL, STAFF_SESSION_HOURS: '12' },
    { sweepMs: 50 },
  );
  await eventually(async () => (await sessionsOf(old)) === 0).finally(() => other.stop());
  expect([await sessionsOf(ended), await sessionsOf(staff), outcome(await alive.get('/me'))]).toEqual([1, 0, '200']);
});

it.each([0, 1.5, 3651, '30'])('refuses a period of %p, by name', async (chatDays) => {
  await expect(house.setRetention({ chatDays, idleGuestDays: 5 })).rejects.toThrow(/^chatDays: Must be a whole number/);
  expect((await house.retention()).periods.idleGuestDays).toBeNull();
});
