import { randomUUID } from 'node:crypto';
import { flagDetailSchema, flagListSchema } from '@bluffhouse/contracts';
import { openDatabase } from '@bluffhouse/db';
import { TestTable } from '@bluffhouse/engine/testing';
import { liarsDice } from '@bluffhouse/liars-dice';
import { play, reroll } from '../../../../../libs/games/liars-dice/test/positions.js';
import { playRound, start } from '../../../../../libs/games/pants-on-fire/test/table.js';
import { TestBrowser } from '../../../test/browser.js';
import { FeedReader } from '../../../test/feed.js';
import { outcome, succeeded, type TestPlayer } from '../../../test/harness.js';
import { read, sanction } from '../../../test/moderation.js';
import { amend, Stage } from '../../../test/scripted.js';
import { startDuel } from '../../../test/thrown-games.js';
import { DAY_MS } from '../../platform/time.js';
import { fairPlayProjection } from '../fair-play.projection.js';

let stage: Stage;
beforeAll(async () => void (stage = await Stage.open({ TRUST_PROXY: 'loopback' })), 120_000);
afterAll(() => stage.close());

/** One round, which seat 1 loses by a fair bid unless it is given another. */
function game({ bid = '1x6', daysAgo = 0, rated = true } = {}) {
  const test = TestTable.lobby(liarsDice, { options: { roundLimit: 1 } });
  test.now = Date.now() - daysAgo * DAY_MS;
  test.send(0, { type: 'StartGame' });
  const hands = [
    [1, 2, 3, 4, 5],
    [1, 2, 3, 4, 5],
  ];
  return amend(
    play(
      reroll(test, () => ({ hands, opener: 1 })),
      bid,
      'bluff',
    ),
    { rated },
  );
}

async function record(times: number, test: TestTable, players: { id: string }[]) {
  const ids: string[] = [];
  while (ids.length < times) ids.push(await stage.record(test, players));
  return ids;
}

async function get(path: string, staff = stage.admin) {
  await stage.caughtUp('fair-play');
  return read(staff, `/admin/fair-play${path}`);
}
const flagsOf = async ({ id }: { id: string }, staff = stage.admin) =>
  flagListSchema.parse(await get(`?player=${id}`, staff)).flags.filter(({ kind }) => kind === 'thrown-games');
async function detailOf({ id }: { id: string }): Promise<any> {
  await stage.caughtUp('stats');
  return flagDetailSchema.parse(await get(`/${id}`));
}
const clear = async ({ id }: { id: string }, staff = stage.admin) =>
  outcome(await staff.post(`/admin/fair-play/${id}/clear`, { note: 'A lesson for a beginner.' }));
const nobody = () => ({ id: randomUUID() });
const browser = (address?: string) => new TestBrowser(stage.server, address);

/** Makes a player no longer young, by games that they lost a month ago. */
const season = (player: { id: string }) => record(5, game({ daysAgo: 30 }), [nobody(), player]);

/** Through the API: the loser claims that every die shows a 6. */
async function throwGame(winner: TestPlayer, loser: TestPlayer) {
  const id = await startDuel(winner, loser);
  let view = await winner.view(id);
  if (view.state.toAct === 0) view = await winner.act(id, { type: 'PlaceBid', turn: view.turn, quantity: 1, face: 1 });
  view = await loser.act(id, { type: 'PlaceBid', turn: view.turn, quantity: 10, face: 6 });
  await winner.act(id, { type: 'CallBluff', turn: view.turn });
  return id;
}

describe('thrown games', () => {
  it('against 25 new accounts raise a flag with the rating that they gave', async () => {
    const cheat = await browser().account('Cheat');
    const { open } = await get('/count');
    const gameIds: string[] = [];
    while (gameIds.length < 25) gameIds.push(await throwGame(cheat, await browser().account('Puppet')));
    const [flag, ...others] = await flagsOf(cheat);
    expect([flag, others]).toMatchObject([{ status: 'open', playerIds: [cheat.id], gameCount: 25 }, []]);
    expect(await get('/count')).toEqual({ open: open + 1 });
    expect((await get('')).flags).toContainEqual(flag);
    await new FeedReader(stage.admin).until('flag.raised', { flagId: flag.id, kind: 'thrown-games' });

    const detail = await detailOf(flag);
    const [{ rating }] = await stage.sql`select rating from read.stat_players where player_id = ${cheat.id}`;
    expect(detail.games.map(({ gameId }) => gameId)).toEqual(gameIds);
    expect(detail.games.reduce((total, { points }) => total + points, 1000)).toBe(rating);
    expect(detail.opponents).toHaveLength(25);
    expect(detail.opponents[0]).toMatchObject({
      ...{ name: 'Puppet', played: 1, beaten: 1, signs: ['long-shots', 'young'] },
      figures: 'Moves far against the odds: 1 of 1.',
    });
    expect(detail.tellingRounds[0]).toMatchObject({ gameId: gameIds[0], round: 1 });
    expect(detail.tellingRounds[0].sentence).toMatch('Puppet bid ten 6s.');

    await sanction(stage.admin, cheat, { kind: 'rated-ban', hours: null });
    expect(await detailOf(flag)).toMatchObject({ barredIds: [cheat.id], barrableIds: { length: 25 } });
  });

  it('keep their evidence when they are voided, and when the losers are erased', async () => {
    const [cheat, puppet] = [nobody(), await browser().account()];
    const test = game({ bid: '9x6' });
    const gameIds = await record(15, test, [cheat, puppet]);
    const [flag] = await flagsOf(cheat);
    const { games } = await detailOf(flag);
    test.rule(1, { outcome: 'void-game' });
    for (const id of gameIds) await stage.record(test, [cheat, puppet], id);
    expect((await detailOf(flag)).games).toEqual(games.map((each) => ({ ...each, voided: true })));
    succeeded(await puppet.request('DELETE', '/me'));
    expect(await flagsOf(cheat)).toMatchObject([{ id: flag.id, playerIds: [cheat.id, puppet.id], gameCount: 15 }]);
  });

  it('are not seen in two friends who play each other a lot, nor in unrated games', async () => {
    const shared = browser();
    const [ann, bo] = [await shared.account(), await shared.account()];
    const test = game();
    for (let evening = 0; evening < 10; evening++) {
      await record(3, test, [ann, bo]);
      await record(1, test, [bo, ann]);
    }
    await record(16, game({ bid: '9x6', rated: false }), [ann, bo]);
    expect([await flagsOf(ann), await flagsOf(bo)]).toEqual([[], []]);
  });

  it('are suspected among old accounts once they are linked, and far later for a network alone', async () => {
    const [home, test] = [browser(), game()];
    const [ann, bo, cy] = [await home.account(), await browser().account(), await browser(home.address).account()];
    await Promise.all([season(bo), season(cy)]);
    await record(29, test, [ann, cy]);
    expect(await flagsOf(ann)).toEqual([]);
    await record(1, test, [ann, cy]);
    expect((await detailOf((await flagsOf(ann))[0])).opponents).toMatchObject([{ signs: ['network'], beaten: 30 }]);

    const [phone, di] = [browser(), await browser().account()];
    await record(20, test, [di, bo]);
    expect(await flagsOf(di)).toEqual([]);
    for (const player of [di, bo]) await phone.signIn(player);
    expect((await detailOf((await flagsOf(di))[0])).opponents).toMatchObject([{ signs: ['device'] }]);
  });

  it('are shown with figures and a caution in Pants on Fire!', async () => {
    const [ann, bo] = [nobody(), nobody()];
    await record(20, amend(playRound(start(2, { rounds: 1 }), (voter) => ['TFF', 'FTT'][voter])), [ann, bo]);
    expect(await detailOf((await flagsOf(ann))[0])).toMatchObject({
      ...{ game: 'pants-on-fire', figures: 'Right votes: 60 of 60.', tellingRounds: [] },
      caution: expect.stringContaining('no figure here is proof'),
      opponents: [{ signs: ['young'], figures: 'Right votes: 0 of 60.' }],
    });
  });

  it('cannot be seen or cleared by a moderator who threw them', async () => {
    const [cheat, mod] = [nobody(), await stage.server.moderator()];
    await record(15, game({ bid: '9x6' }), [cheat, mod]);
    const [flag] = await flagsOf(cheat);
    expect([await flagsOf(cheat, mod), await clear(flag, mod)]).toEqual([[], '404 flag-not-found']);
    expect((await get('/count', mod)).open).toBe((await get('/count')).open - 1);
  });

  it('cannot be cleared by a moderator who threw too few of them to be named', async () => {
    const [cheat, mod] = [nobody(), await stage.server.moderator()];
    await record(1, game({ bid: '9x6' }), [cheat, mod]);
    await record(14, game({ bid: '9x6' }), [cheat, nobody()]);
    const [flag] = await flagsOf(cheat, mod);
    expect(await clear(flag, mod)).toBe('403 own-game');
  });

  it('once cleared, return only when games begun since are enough by themselves', async () => {
    const players = [nobody(), nobody()];
    const begunBefore = game({ bid: '9x6' });
    const seen = await record(15, begunBefore, players);
    const [flag] = await flagsOf(players[0]);
    expect([await clear(flag), await clear(flag)]).toEqual(['204', '409 flag-cleared']);
    const later = game({ bid: '9x6' });
    await record(14, later, players);
    expect(await flagsOf(players[0])).toEqual([{ ...flag, status: 'cleared' }]);
    expect((await detailOf(flag)).games.map(({ gameId }) => gameId)).toEqual(seen);
    await record(1, begunBefore, players);
    expect(await flagsOf(players[0])).toMatchObject([{ status: 'cleared' }]);
    await record(1, later, players);
    expect(await flagsOf(players[0])).toMatchObject([{ id: flag.id, status: 'open', gameCount: 15 }]);
    expect(await clear(flag)).toBe('204');
  });

  it('give the same evidence and flags after a rebuild, however the log is cut', async () => {
    const served = async () => {
      const flags = [...(await get('')).flags, ...(await get('?status=cleared')).flags];
      return [flags, await Promise.all(flags.map(detailOf))];
    };
    const [before, live] = [await served(), await stage.rows('thrown')];
    expect(Object.values(live).map((rows) => rows.length > 0)).toEqual([true, true]);
    await stage.sql`update read.thrown_runs set games = '[]'`;
    succeeded(await stage.admin.post('/admin/projections/fair-play/rebuild'));
    expect([await served(), await stage.rows('thrown')]).toEqual([before, live]);

    const database = openDatabase(stage.server.env.DATABASE_URL);
    await fairPlayProjection(stage).clear(database);
    for (let batch = await stage.store.readAll(null, 97); batch.length > 0;) {
      // A new one each time, as after a restart.
      await fairPlayProjection(stage).apply(database, batch);
      batch = await stage.store.readAll(batch.at(-1).position, 97);
    }
    await database.$disconnect();
    expect(await stage.rows('thrown')).toEqual(live);
  });
});
