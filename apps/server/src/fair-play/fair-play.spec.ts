import { randomUUID } from 'node:crypto';
import { flagDetailSchema, flagListSchema } from '@bluffhouse/contracts';
import { openDatabase } from '@bluffhouse/db';
import { liarsDice } from '@bluffhouse/liars-dice';
import { TestTable } from '@bluffhouse/engine/testing';
import { deal, play, reroll } from '../../../../libs/games/liars-dice/test/positions.js';
import { FeedReader, wholeFeed } from '../../test/feed.js';
import { outcome, playOut, succeeded, type TestPlayer } from '../../test/harness.js';
import { guests, read, seat, setRole } from '../../test/moderation.js';
import { Stage } from '../../test/scripted.js';
import { fairPlayProjection } from './fair-play.projection.js';

let stage: Stage;
beforeAll(async () => void (stage = await Stage.open()), 120_000);
afterAll(() => stage.close());

/**
 * Seat 0 opens every round with a 5, holding none, and loses it. Against three 5s in seat 1, each opening is about
 * ten times likelier from a cheat, so seven or so raise a flag. It starts now, and is left open if `isLive`.
 */
function game(rounds: number, { partner = '5 5 5 6 1', isLive = false } = {}) {
  let test = TestTable.lobby(liarsDice, { players: 3, options: { roundLimit: isLive ? null : rounds } });
  test.now = Date.now();
  test.send(0, { type: 'StartGame' });
  test = reroll(test, () => ({ opener: 0 }));
  for (let round = 0; round < rounds; round++) {
    test = play(deal(test, `1 2 2 3 4 / ${partner} / 1 2 3 4 6`), '9x5', 'bluff');
  }
  return test;
}

async function get(path: string, staff = stage.admin) {
  await stage.caughtUp('fair-play');
  return read(staff, `/admin/fair-play${path}`);
}
const flagsOf = async ({ id }: { id: string }, query = '', staff = stage.admin) =>
  flagListSchema.parse(await get(query, staff)).flags.filter(({ playerIds }) => playerIds.includes(id));
const clear = async (staff: TestPlayer, { id }: { id: string }, note = 'Two friends at one screen.') =>
  outcome(await staff.post(`/admin/fair-play/${id}/clear`, { note }));
const table = () => guests(stage.server, 'Ann', 'Bo', 'Cy');

async function flagged(players: TestPlayer[]) {
  await stage.record(game(10), players);
  return (await flagsOf(players[0]))[0];
}

describe('a flag', () => {
  it('is raised by ended games, on the pair alone, and shows its evidence', async () => {
    const players = await table();
    const [ann, bo, cy] = players;
    const gameIds = [await stage.record(game(4), players)];
    expect(await flagsOf(ann)).toEqual([]);
    gameIds.push(await stage.record(game(4), players));
    const [flag, ...others] = await flagsOf(ann);
    expect([others, await flagsOf(cy)]).toEqual([[], []]);
    expect(flag).toMatchObject({
      kind: 'shared-hands',
      status: 'open',
      playerIds: [ann.id, bo.id].sort(),
      gameCount: 2,
    });

    const detail = flagDetailSchema.parse(await get(`/${flag.id}`));
    expect(detail).toMatchObject({ ...flag, threshold: 1_000_000, canClear: true, clearings: [] });
    expect(detail.games.map(({ gameId, oneIn }) => [gameId, oneIn >= 1_000_000])).toEqual([
      [gameIds[0], false],
      [gameIds[1], true],
    ]);
    expect(detail.sides).toContainEqual({ playerId: ann.id, openings: 8, oneIn: flag.oneIn });
    expect(detail.sides).toContainEqual({ playerId: bo.id, openings: 0, oneIn: 1 });
    expect(detail.tellingRounds[0]).toEqual({
      ...{ gameId: gameIds[0], gameNumber: 1, round: 1 },
      sentence: 'Ann opened with nine 5s on a hand that counted 0 of them. Bo’s counted 3.',
    });
  });

  it('knows nothing of a live game, and keeps a voided one, once', async () => {
    const players = await table();
    const test = game(10, { isLive: true });
    const id = await stage.record(test, players);
    expect(await flagsOf(players[0])).toEqual([]);
    test.rule(1, { outcome: 'void-game' });
    await stage.record(test, players, id);
    const flags = await flagsOf(players[0]);
    expect(flags).toMatchObject([{ gameCount: 1 }]);
    test.rule(2, { outcome: 'void-game' });
    await stage.record(test, players, id);
    expect(await flagsOf(players[0])).toEqual(flags);
  });

  it('cannot be forced by ending only the lucky one of two games, nor escaped by keeping one open', async () => {
    const players = await table();
    await stage.record(game(1, { partner: '1 2 3 4 6', isLive: true }), players);
    await stage.record(game(8), players);
    expect(await flagsOf(players[0])).toEqual([]);
    await stage.record(game(4), players);
    expect(await flagsOf(players[0])).toHaveLength(1);
  });

  it('stays when its players go on to play honestly', async () => {
    const players = await table();
    const { oneIn } = await flagged(players);
    await stage.record(game(20, { partner: '1 2 3 4 6' }), players);
    expect(await flagsOf(players[0])).toMatchObject([{ gameCount: 2, oneIn }]);
  });

  it('is hidden from its own players, and only an admin clears one on staff', async () => {
    const [ann, other] = [await stage.server.moderator('Ann'), await stage.server.moderator()];
    const flag = await flagged([ann, ...(await guests(stage.server, 'Bo', 'Cy'))]);
    expect(await get(`/${flag.id}`, other)).toMatchObject({ canClear: false });
    expect(await clear(other, flag)).toBe('403 staff-protected');
    await setRole(stage.admin, ann, 'admin');
    expect(await flagsOf(ann, '', ann)).toEqual([]);
    expect(outcome(await ann.get(`/admin/fair-play/${flag.id}`))).toBe('404 flag-not-found');
    expect(await clear(ann, flag)).toBe('404 flag-not-found');
    expect(await clear(stage.admin, flag)).toBe('204');
    expect(await flagsOf(ann, '?status=cleared', ann)).toEqual([]);
  });

  it('is not cleared by staff who sat in its games, or who are playing against one of its players', async () => {
    const [sitter, rival] = [await stage.server.moderator(), await stage.server.moderator()];
    const [ann, bo] = await table();
    const flag = await flagged([ann, bo, sitter]);
    const gameId = await seat([rival, bo], 'liars-dice', { roundLimit: 1 });
    await rival.act(gameId, { type: 'StartGame' });
    for (const staff of [sitter, rival]) {
      const stake = { reason: 'own-game', barred: true };
      expect(await get(`/${flag.id}`, staff)).toMatchObject({ stake, canClear: false, barrableIds: [] });
      expect(await clear(staff, flag)).toBe('403 own-game');
    }
    await playOut(gameId, [rival, bo]);
    expect(await get(`/${flag.id}`, rival)).toMatchObject({ stake: null, canClear: true });
    expect(await clear(rival, flag)).toBe('204');
  });

  it('is not found for a pair below the threshold, or for nonsense', async () => {
    const players = await table();
    await stage.record(game(1), players);
    await stage.caughtUp('fair-play');
    const [{ id }] = await stage.sql`select id from read.fair_play_pairs where ${players[0].id} = any (player_ids)`;
    for (const each of [id, randomUUID(), 'nonsense']) {
      expect(outcome(await stage.admin.get(`/admin/fair-play/${each}`))).toBe('404 flag-not-found');
      expect(await clear(stage.admin, { id: each })).toBe('404 flag-not-found');
    }
    expect(outcome(await stage.admin.get('/admin/fair-play?cursor=1'))).toBe('400 invalid-request');
  });
});

describe('a cleared flag', () => {
  it('is logged, and returns only when games begun since are enough by themselves', async () => {
    const players = await table();
    const [ann, bo] = players;
    const flag = await flagged(players);
    const begunBefore = game(10);
    expect(await clear(stage.admin, flag, ' ')).toBe('400 invalid-request');
    expect(await clear(stage.admin, flag)).toBe('204');
    expect(await clear(stage.admin, flag)).toBe('409 flag-cleared');
    for (const { id } of [ann, bo]) {
      expect((await read(stage.admin, `/admin/log?player=${id}`)).entries).toMatchObject([
        { action: 'clear-flag', note: 'Two friends at one screen.', details: { flagId: flag.id } },
      ]);
    }

    await stage.record(begunBefore, players);
    await stage.record(game(4), players);
    expect(await flagsOf(ann)).toEqual([]);
    expect(await flagsOf(ann, '?status=cleared')).toEqual([{ ...flag, status: 'cleared' }]);
    expect(await get(`/${flag.id}`)).toMatchObject({ status: 'cleared', canClear: false, games: [{ number: 1 }] });

    await stage.record(game(4), players);
    const [returned] = await flagsOf(ann);
    expect(returned).toMatchObject({ id: flag.id, status: 'open', gameCount: 2 });
    expect(await flagsOf(ann, '?status=cleared')).toEqual([]);
    expect(await get(`/${flag.id}`)).toMatchObject({ ...returned, clearings: [{ by: { playerId: stage.admin.id } }] });
    expect(await clear(stage.admin, flag)).toBe('204');
    expect(await flagsOf(ann, '?status=cleared')).toEqual([{ ...returned, status: 'cleared' }]);
    const told = (await wholeFeed(stage.admin)).filter(({ data }) => data.flagId === flag.id);
    expect(told.map(({ type }) => type)).toEqual(['flag.raised', 'flag.cleared', 'flag.raised', 'flag.cleared']);
  });

  it.each([0, 1])('stays cleared, and loses its note, when player %i is erased', async (erased) => {
    const players = await table();
    const flag = await flagged(players);
    await clear(stage.admin, flag, `Ann lives with Bo, flat ${erased}.`);
    succeeded(await players[erased].request('DELETE', '/me'));
    expect(await get(`/${flag.id}`)).toMatchObject({ status: 'cleared', clearings: [{ note: '[removed]' }] });
    expect(await stage.sql`select from core.texts where body like 'Ann lives%'`).toHaveLength(0);
  });
});

describe('the queue', () => {
  it('is in the feed, which names nobody, and has each flag once though its evidence is rebuilt', async () => {
    const feed = new FeedReader(stage.admin);
    const raise = async () => feed.until('flag.raised', { flagId: (await flagged(await table())).id });
    const first = await raise();
    succeeded(await stage.admin.post('/admin/projections/fair-play/rebuild'));
    const second = await raise();
    expect(feed.items.filter(({ type }) => type === 'flag.raised').slice(-2)).toEqual([first, second]);
    expect(second.data).toEqual({ flagId: expect.any(String), kind: 'shared-hands' });
  });

  it('gives every flag once, page by page, the oldest first', async () => {
    const test = game(8);
    for (let pair = 0; pair < 26; pair++)
      await stage.record(
        test,
        [0, 1, 2].map(() => ({ id: randomUUID() })),
      );
    const first = await get('');
    const second = await get(`?cursor=${first.next}`);
    const flags = [...first.flags, ...second.flags];
    expect([first.flags.length, second.next]).toEqual([25, null]);
    const places = flags.map(({ flaggedAt, id }) => `${flaggedAt} ${id}`);
    expect(places).toEqual([...new Set(places)].sort());
    expect(flags.filter(({ players }) => players[0].name === 'Former player')).toHaveLength(26);
  });
});

describe('rebuilt evidence', () => {
  const rows = () => stage.rows('fair_play');

  it('equals the live one, and so do the flags', async () => {
    const served = [await get(''), await get('?status=cleared')];
    const live = await rows();
    expect(Object.values(live).map((each) => each.length > 0)).toEqual([true, true, true]);
    await stage.sql`update read.fair_play_pairs set peak = 1`;
    succeeded(await stage.admin.post('/admin/projections/fair-play/rebuild'));
    expect([await get(''), await get('?status=cleared')]).toEqual(served);
    expect(await rows()).toEqual(live);
  });

  it.each([11, 5000])('is the same in batches of %i events', async (size) => {
    const live = await rows();
    const database = openDatabase(stage.server.env.DATABASE_URL);
    const projection = fairPlayProjection(stage);
    await projection.clear(database);
    for (
      let after = null, batch;
      (batch = await stage.store.readAll(after, size)).length > 0;
      after = batch.at(-1).position
    ) {
      await projection.apply(database, batch);
    }
    await database.$disconnect();
    expect(await rows()).toEqual(live);
  });
});
