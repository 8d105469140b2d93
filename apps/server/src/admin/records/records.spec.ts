import { randomUUID } from 'node:crypto';
import { playerId, TestTable } from '@bluffhouse/engine/testing';
import { liarsDice } from '@bluffhouse/liars-dice';
import { loseRound, play, position } from '../../../../../libs/games/liars-dice/test/positions.js';
import { outcome, succeeded, type TestPlayer } from '../../../test/harness.js';
import { read, report, seat, setRole } from '../../../test/moderation.js';
import { amend, Stage } from '../../../test/scripted.js';

let stage: Stage;
let staff: TestPlayer;

beforeAll(async () => {
  stage = await Stage.open();
  staff = await stage.server.moderator('Mo');
}, 120_000);
afterAll(() => stage.close());

const accounts = (...names: string[]) => Promise.all(names.map((name) => stage.server.account(name)));
const lostBy = (loser: number, more = {}) =>
  amend(loseRound(TestTable.started(liarsDice, { players: 2, options: { roundLimit: 1 } }), loser), more);

async function recordOf(player: TestPlayer) {
  await Promise.all([stage.caughtUp(), stage.caughtUp('all-games')]);
  return read(staff, `/admin/players/${player.id}/play`);
}

describe('the record of play', () => {
  it('says whom a rating came from, even with hidden pages, and takes a voided game back', async () => {
    const [ann, bo, cy] = await accounts('Ann', 'Bo', 'Cy');
    for (const each of [ann, bo]) succeeded(await each.request('PUT', '/me/page', { hidden: true }));
    expect(await recordOf(ann)).toMatchObject({ pageHidden: true, games: [], cases: { total: 0 } });
    const thrown = lostBy(1);
    const id = await stage.record(thrown, [ann, bo]);
    await stage.record(lostBy(1, { rated: false }), [ann, bo]);
    await stage.record(lostBy(0), [ann, cy]);

    const [{ rating, tablemates, ...totals }] = (await recordOf(ann)).games;
    expect(totals).toEqual({ game: 'liars-dice', played: 3, won: 2, ratedGames: 2 });
    expect(rating).toBeLessThan(1138);
    expect(tablemates).toEqual([
      { playerId: bo.id, name: 'Bo', played: 2, ahead: 2, behind: 0, ratedGames: 1, ratingWon: 138 },
      { playerId: cy.id, name: 'Cy', played: 1, ahead: 0, behind: 1, ratedGames: 1, ratingWon: rating - 1138 },
    ]);
    expect((await recordOf(bo)).games[0].tablemates).toMatchObject([{ name: 'Ann', ratingWon: -73 }]);

    thrown.rule(1, { outcome: 'void-game' });
    await stage.record(thrown, [ann, bo], id);
    expect((await recordOf(ann)).games[0].tablemates[0]).toMatchObject({ played: 1, ratedGames: 0, ratingWon: 0 });
  });

  it('shares a gain among the beaten, and a loss among those who finished ahead', async () => {
    const players = await accounts('Last', 'Second', 'First');
    await stage.record(play(amend(position('2 2 / 2 2 2 / 2 2 2 2', { roundLimit: 1 })), '1x6', 'bluff'), players);
    const [last, second, first] = await Promise.all(players.map(async (each) => (await recordOf(each)).games[0]));
    const won = ({ tablemates }) => Object.fromEntries(tablemates.map(({ name, ratingWon }) => [name, ratingWon]));
    const half = ({ rating }) => Math.round((rating - 1000) / 2);
    expect([first.rating, second.rating, last.rating].map((rating) => Math.sign(rating - 1000))).toEqual([1, 1, -1]);
    expect(won(first)).toEqual({ Second: half(first), Last: half(first) });
    expect(won(second)).toEqual({ First: 0, Last: second.rating - 1000 });
    expect(won(last)).toEqual({ First: half(last), Second: half(last) });
  });

  it('lists removals by and of a player, and their cases, and has the same after an upgrade', async () => {
    const [host, early, late, rated] = await accounts('Host', 'Early', 'Late', 'Rated');
    const forfeited = amend(position('2 2 / 2 2 / 2 2'));
    forfeited.send(0, { type: 'RemovePlayer', playerId: playerId(1) });
    const guest = await stage.server.guest('Guest');
    const id = await seat([host, early, late, guest]);
    await host.act(id, { type: 'RemovePlayer', playerId: early.id });
    await host.act(id, { type: 'StartGame' });
    const opened = succeeded(await late.post(`/games/${id}/disputes`, { round: 1, reason: 'Rude host' }));
    await host.act(id, { type: 'RemovePlayer', playerId: late.id });
    await guest.act(id, { type: 'LeaveGame' });
    await stage.record(forfeited, [host, rated, early]);

    const record = await recordOf(host);
    const kinds = record.removalsBy.latest.map(({ player, kind }) => `${player.name} ${kind}`);
    expect(kinds.sort()).toEqual(['Early lobby', 'Late play', 'Rated forfeit']);
    expect(record).toMatchObject({
      removalsBy: { total: 3 },
      removalsOf: { total: 0 },
      cases: {
        total: 1,
        latest: [{ id: opened.id, code: expect.stringMatching(/^\w{6}$/), status: 'open', disputed: false }],
      },
    });
    expect(await recordOf(late)).toMatchObject({
      removalsOf: { total: 1, latest: [{ gameId: id, host: { playerId: host.id, name: 'Host' } }] },
      cases: { latest: [{ disputed: true }] },
    });
    expect((await recordOf(guest)).removalsOf.total).toBe(0);

    // As the migration leaves the first release's read models.
    const rows = async () => [await stage.rows(), await stage.rows('all_game')];
    const live = await rows();
    await stage.server.stop();
    await stage.sql`update read.checkpoints set version = 1 where projection in ('stats', 'all-games')`;
    await stage.sql`update read.stat_rivals set rated_games = 0, rating_won = 0`;
    await stage.sql`delete from read.all_game_removals`;
    await stage.server.resume();
    await Promise.all([stage.caughtUp(), stage.caughtUp('all-games')]);
    expect(await rows()).toEqual(live);
  });

  it('is not found for nobody', async () => {
    expect(outcome(await staff.get(`/admin/players/${randomUUID()}/play`))).toBe('404 player-not-found');
  });
});

describe('staff notes', () => {
  const path = (player: TestPlayer) => `/admin/players/${player.id}/notes`;
  const add = async (by: TestPlayer, on: TestPlayer, text: string, id?: string) =>
    outcome(await by.post(path(on), { text, id }));
  const notesOn = async (player: TestPlayer, reader = staff) => (await read(reader, path(player))).notes;
  const remove = async (by: TestPlayer, on: TestPlayer, { id }) =>
    outcome(await by.request('DELETE', `${path(on)}/${id}`));
  const stored = async (words: string) =>
    (await stage.sql`select from core.texts where body like ${`%${words}%`}`).length;

  it('are read by all staff, added once on a retry, and removed by their writer or an admin', async () => {
    const [player, other] = [await stage.server.guest(), await stage.server.moderator('Other')];
    const id = randomUUID();
    for (let attempt = 0; attempt < 2; attempt++)
      expect(await add(staff, player, 'Asked twice.\n<b>No</b>', id)).toBe('204');
    await add(other, player, 'Seems fine.');
    const [theirs, own] = await notesOn(player);
    expect(await notesOn(player)).toMatchObject([
      { text: 'Seems fine.', by: { name: 'Other' }, canRemove: false },
      { text: 'Asked twice.\n<b>No</b>', by: { playerId: staff.id }, canRemove: true },
    ]);
    expect(await remove(staff, player, theirs)).toBe('403 not-your-note');
    expect([await remove(staff, player, own), await remove(stage.admin, player, theirs)]).toEqual(['204', '204']);
    expect(await notesOn(player)).toEqual([]);
    const { entries } = await read(staff, `/admin/log?player=${player.id}`);
    expect(entries.map(({ action }) => action)).toEqual(['remove-note', 'remove-note', 'add-note', 'add-note']);
  });

  it('never reach their subject, not even one who joins the staff', async () => {
    const [player] = await accounts('Rising');
    await add(staff, player, 'Watch this one');
    const [note] = await notesOn(player);
    await setRole(stage.admin, player, 'moderator');
    for (const reader of [player, staff]) expect(outcome(await reader.get(path(player)))).toBe('403 notes-closed');
    expect(await add(player, player, 'A fine fellow')).toBe('403 not-on-yourself');
    expect(await remove(player, player, note)).toBe('403 not-on-yourself');
    expect(await notesOn(player, stage.admin)).toHaveLength(1);
    const gameId = await seat([player]);
    expect(await report(player, { kind: 'text', textId: note.id, gameId })).toMatch(/^404/);

    const paths = ['/me/data', '/admin/log', `/admin/players/${player.id}`, `/admin/players/${player.id}/play`];
    const seen = await Promise.all(paths.map((each) => read(player, each)));
    for (const secret of ['Watch this one', note.id]) expect(JSON.stringify(seen)).not.toContain(secret);
    expect(seen[0].staffNotesAboutYou).toEqual([{ createdAt: note.at }]);
    expect((await read(staff, '/me/data')).texts).toContainEqual(expect.objectContaining({ body: 'Watch this one' }));
  });

  it('are erased with their subject, and with their writer', async () => {
    const [leaver, stayer, writer] = [
      await stage.server.guest(),
      await stage.server.guest(),
      await stage.server.moderator(),
    ];
    await add(staff, leaver, 'Erasable one');
    await add(writer, stayer, 'Erasable two');
    expect(await stored('Erasable')).toBe(2);
    for (const each of [leaver, writer]) succeeded(await each.request('DELETE', '/me'));
    expect(await stored('Erasable')).toBe(0);
    expect(await add(staff, leaver, 'Too late')).toBe('404 player-not-found');
  });

  it('are bounded in length and number', async () => {
    const player = await stage.server.guest();
    for (const text of [' ', 'x'.repeat(501)]) expect(await add(staff, player, text)).toBe('400 invalid-request');
    await stage.sql`insert into core.texts (id, kind, body, author_id, about_id)
      select gen_random_uuid(), 'staff-note', 'Old', ${staff.id}, ${player.id} from generate_series(1, 199)`;
    expect(await add(staff, player, 'The last')).toBe('204');
    expect(await add(staff, player, 'One more')).toBe('409 too-many-notes');
  });
});
