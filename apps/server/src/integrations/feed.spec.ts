import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { openDatabase } from '@bluffhouse/db';
import { linesOf, logOf, query, restoreInto, serving, useScratch, type Env } from '../../test/backups.js';
import { FeedReader, wholeFeed } from '../../test/feed.js';
import { eventually, outcome, playOut, succeeded, TestServer, type TestPlayer } from '../../test/harness.js';
import { read, report, say, seat } from '../../test/moderation.js';
import { beat } from '../../test/thrown-games.js';
import { publish } from '../feed/publish.js';

const QUICK = { pollMs: 100, gatherMs: 10 };
const MARK = 'Zebrafish';
const scratch = useScratch();

async function rebuild(admin: TestPlayer, ...names: string[]) {
  for (const name of names) succeeded(await admin.post(`/admin/projections/${name}/rebuild`));
  await eventually(async () =>
    (await read(admin, '/admin/projections')).projections.every(({ state, lag }) => state === 'running' && !lag.events),
  );
}

const ratingOf = async (player: TestPlayer) =>
  (await read(player, `/players/${player.id}/stats`)).games['liars-dice'].rating;

describe.each(['Postgres', 'EventStoreDB'])('the feed on %s', (store) => {
  let env: Env;
  let server: TestServer;
  let admin: TestPlayer;
  let feed: FeedReader;
  let ann: TestPlayer;
  let bo: TestPlayer;

  beforeAll(async () => {
    env = await scratch.empty(store);
    server = await TestServer.start(env, QUICK);
    [admin, ann, bo] = [await server.admin(), await server.account('Ann'), await server.account('Bo')];
    feed = new FeedReader(await server.apiKey('feed'));
  });
  afterAll(() => server.stop());

  it('has a `next` while it is empty, and gives games in the order of their ends, with their ratings', async () => {
    expect(await read(admin, '/feed')).toEqual({ items: [], next: expect.stringMatching(/./) });
    const early = await server.table({ options: { roundLimit: 1 } });
    const gameId = await beat(ann, bo);
    const { data, timestamp } = await feed.until('game.finished', { gameId });
    const ratings = [await ratingOf(ann), await ratingOf(bo)];
    expect(data).toEqual({
      ...{ gameId, game: 'liars-dice', visibility: 'private', rated: true, status: 'finished', ranks: [1, 2] },
      players: [ann, bo].map(({ id }, seat) => ({
        ...{ seat, playerId: id, name: ['Ann', 'Bo'][seat], bot: false, rank: seat + 1 },
        ...{ rating: ratings[seat], ratingChange: ratings[seat] - 1000 },
      })),
    });
    expect(timestamp).toBe((await ann.events(gameId)).at(-1).at);

    await playOut(early.id, early.players);
    const late = await feed.until('game.finished', { gameId: early.id });
    expect(late.data).toMatchObject({ rated: false, players: [{ ratingChange: null }, { ratingChange: null }] });
    expect(feed.items.map((item) => item.data.gameId)).toEqual([gameId, early.id]);
  });

  it('follows a case through its appeal, and leaves the first result as it was told', async () => {
    const gameId = await beat(ann, bo);
    const finished = await feed.until('game.finished', { gameId });
    const dispute = async (by: TestPlayer) =>
      succeeded(await by.post(`/games/${gameId}/disputes`, { round: 1, reason: MARK }));
    const { id: caseId } = await dispute(bo);
    await dispute(ann);
    const rule = async (ruling: object) =>
      succeeded(await admin.post(`/admin/disputes/${caseId}/ruling`, { ...ruling, note: MARK }));
    await rule({ outcome: 'disqualify', seat: 0 });
    const first = await feed.until('ruling.made', { caseId });
    expect(first.data).toMatchObject({ gameId, round: 1, outcome: 'disqualify', ranks: [2, 1], supersedes: null });
    expect(first.data.players.map(({ rating }) => rating)).toEqual([await ratingOf(ann), await ratingOf(bo)]);
    succeeded(await ann.post(`/disputes/${caseId}/appeal`, { reason: MARK }));
    await rule({ outcome: 'void-game' });
    const second = await feed.until('ruling.made', { supersedes: first.data.rulingId });
    expect(second.data).toMatchObject({ status: 'voided', ranks: null, players: [{ ratingChange: null }, {}] });

    const told = (await wholeFeed(admin)).filter(({ data }) => data.gameId === gameId);
    expect(told.map(({ type }) => type).join(' ')).toBe(
      'game.finished case.opened ruling.made case.appealed ruling.made',
    );
    expect(told[0]).toEqual(finished);
  });

  it('tells of a ruling during play and of a game that staff end, and not of a lobby', async () => {
    const [lobby, gameId] = [await seat([ann]), await seat([bo])];
    await ann.act(lobby, { type: 'LeaveGame' });
    await bo.act(gameId, { type: 'AddBot' });
    await bo.act(gameId, { type: 'StartGame' });
    const { id: caseId } = succeeded(await admin.post(`/admin/games/${gameId}/disputes`, { round: 1, text: MARK }));
    succeeded(await admin.post(`/admin/disputes/${caseId}/ruling`, { outcome: 'dismiss', note: MARK }));
    succeeded(await admin.post(`/admin/games/${gameId}/end`, {}));
    const closed = await feed.until('game.closed', { gameId });
    const { seats } = await bo.view(gameId);
    expect(closed.data.players[1]).toMatchObject({ bot: true, name: seats[1].name, rank: null });
    expect(feed.items.slice(-3).map(({ type, data }) => [type, data.status])).toEqual([
      ['case.opened', undefined],
      ['ruling.made', 'playing'],
      ['game.closed', 'closed'],
    ]);
    expect(JSON.stringify(feed.items)).not.toContain(lobby);
  });

  it('tells of a report once however many complain, and names nobody', async () => {
    const { id: gameId, players } = await server.table({ seats: 3, start: false });
    const { id: messageId } = await say(players[0], gameId, MARK);
    for (const player of players.slice(1)) await report(player, { kind: 'chat', gameId, messageId }, { comment: MARK });
    const [{ id: reportId }] = (await read(admin, '/admin/reports')).reports;
    for (const status of ['dismissed', 'dismissed', 'open']) {
      succeeded(await admin.request('PATCH', `/admin/reports/${reportId}`, { status }));
    }
    expect((await feed.more()).map(({ type, data }) => [type, data])).toEqual([
      ['report.opened', { reportId, kind: 'chat', reopened: false }],
      ['report.closed', { reportId, kind: 'chat', status: 'dismissed' }],
      ['report.opened', { reportId, kind: 'chat', reopened: true }],
    ]);
  });

  it('holds no typed text and no seed, and loses the name of a player who hides or is erased', async () => {
    const [leaver, shy] = [await server.account(`${MARK}er`), await server.account('Shy')];
    const gameId = await beat(leaver, shy);
    expect((await feed.until('game.finished', { gameId })).data.players[0].name).toBe(`${MARK}er`);
    expect((await read(leaver, '/me/data')).feedItems).toMatchObject([{ type: 'game.finished' }]);
    succeeded(await shy.request('PUT', '/me/page', { hidden: true }));
    succeeded(await (await server.guest()).request('DELETE', '/me'));
    succeeded(await leaver.request('DELETE', '/me'));
    expect(await feed.more()).toMatchObject([{ type: 'player.erased', data: { playerId: leaver.id } }]);

    const all = await wholeFeed(admin);
    expect(all.at(-2).data.players.map(({ name }) => name)).toEqual(['Former player', 'Hidden player']);
    const seeds = (await logOf(env)).flatMap(({ data }: any) => (data.seed ? [data.seed, data.code] : []));
    for (const secret of [MARK, ...seeds]) expect(JSON.stringify(all)).not.toContain(secret);
  });

  it('is the same after a rebuild that a restart cuts short, in pages of any size', async () => {
    const before = await wholeFeed(admin);
    succeeded(await admin.post('/admin/projections/stats/rebuild'));
    await server.stop();
    await server.resume();
    await rebuild(admin, 'rulings', 'fair-play');
    expect(await wholeFeed(admin, 3)).toEqual(before);
    expect(await feed.more()).toEqual([]);
    expect(await new FeedReader(admin, before[1].id).more()).toEqual(before.slice(2));
  });

  it('goes on from a cursor that is newer than the backup which is restored', async () => {
    const kept = await wholeFeed(admin);
    const backup = await scratch.backUp(env);
    await feed.until('game.finished', { gameId: await beat(ann, bo) });
    const target = await scratch.empty(store === 'Postgres' ? 'EventStoreDB' : 'Postgres');
    await restoreInto(target, backup);
    await serving(target, async (restored) => {
      expect(await wholeFeed(admin.on(restored))).toEqual(kept);
      const ahead = new FeedReader(admin.on(restored), feed.next);
      const gameId = await beat(ann.on(restored), bo.on(restored));
      await ahead.until('game.finished', { gameId });
      expect(ahead.items).toHaveLength(1);
    });
  });
});

describe('the feed', () => {
  let nodes: TestServer[];
  let admin: TestPlayer;

  beforeAll(async () => {
    const first = await TestServer.start({}, QUICK);
    nodes = [first, await TestServer.start({ DATABASE_URL: first.env.DATABASE_URL }, QUICK)];
    admin = await first.admin();
  });
  afterAll(() => Promise.all(nodes.map((node) => node.stop())));

  it('misses no item that commits late, and gives readers on two nodes one order', async () => {
    const database = openDatabase(nodes[0].env.DATABASE_URL);
    const add = (transaction, playerId: string) =>
      publish(transaction, [{ type: 'player.erased', key: playerId, data: { playerId } }]);
    const readers = nodes.map((node) => new FeedReader(admin.on(node)));
    const [slow, ...quick] = Array.from({ length: 60 }, () => randomUUID());
    await database.$transaction(async (transaction) => {
      await add(transaction, slow);
      for (let from = 0; from < quick.length; from += 6) {
        const writes = quick.slice(from, from + 6).map((id) => add(database, id));
        await Promise.all([...writes, ...readers.map((reader) => reader.more(4))]);
      }
      await Promise.all(readers.map((reader) => reader.more()));
    });
    await Promise.all([database.$disconnect(), ...readers.map((reader) => reader.more())]);
    const told = readers[0].items.map(({ data }) => data.playerId);
    expect([told.slice(0, -1).sort(), told.at(-1)]).toEqual([quick.sort(), slow]);
    expect(readers[1].items).toEqual(readers[0].items);
  });

  it.each(['after=yesterday', 'after=-1', `after=${randomUUID()}`, `after=${'9'.repeat(18)}`, 'limit=0', 'limit=1001'])(
    'refuses bad input by name (%#)',
    async (search) => {
      const answer = await admin.get(`/feed?${search}`);
      expect([outcome(answer), answer.body.detail.split(':')[0]]).toEqual([
        '400 invalid-request',
        search.split('=')[0],
      ]);
    },
  );

  it('of an upgraded installation has its earlier games and rulings, and what waits for staff', async () => {
    const backup = join(__dirname, '../../test/recorded/0.1.0/backup.jsonl');
    const env = await scratch.empty();
    await restoreInto(env, backup);
    const items = await serving(env, async (server) => wholeFeed(await server.admin()));
    const inLog = linesOf(backup).flatMap(({ stream, events = [] }) =>
      events
        .filter(({ type }) => /^(GameFinished|RulingMade)$/.test(type))
        .map(({ metadata }) => `${stream} ${metadata.at}`),
    );
    const told = items.filter(({ type }) => /^(game.finished|ruling.made)$/.test(type));
    expect(inLog.length).toBeGreaterThan(2);
    expect(told.map(({ data, timestamp }) => `game-${data.gameId} ${timestamp}`)).toEqual(inLog);
    const waiting = await query(
      env,
      `select id from core.cases where status in ('open', 'appealed') union select id from core.reports where status = 'open'`,
    );
    const forStaff = items.filter(({ type }) => /^(case|report)\./.test(type));
    expect(waiting.length).toBeGreaterThan(0);
    expect(forStaff.map(({ data }) => data.caseId ?? data.reportId).sort()).toEqual(waiting.map(({ id }) => id).sort());
  });
});
