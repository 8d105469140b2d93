import { randomUUID } from 'node:crypto';
import { jest } from '@jest/globals';
import { eventStoreDbForTests } from '../../../../../libs/event-store/test/index.js';
import { eventually, outcome, succeeded, TestServer } from '../../../test/harness.js';
import { read } from '../../../test/moderation.js';
import { ON_POSTGRES } from '../../../test/stores.js';
import { beat, beatInTurn } from '../../../test/thrown-games.js';
import { batchOnce, inboxOf, previewVoid, QUICK, undoVoid, voided, voidGames } from '../../../test/void-batches.js';
import { GameLog } from '../../tables/game-log.js';

const DICE = 'liars-dice';

describe.each(['Postgres', 'EventStoreDB'])('voiding many games on %s', (store) => {
  let server, eventStoreDb, mia, max;

  beforeAll(async () => {
    eventStoreDb = store === 'EventStoreDB' ? await eventStoreDbForTests() : undefined;
    const env = { LOG_LEVEL: 'silent', ...(eventStoreDb ? { EVENTSTORE_URL: eventStoreDb.url } : ON_POSTGRES) };
    server = await TestServer.start(env, QUICK);
    [mia, max] = [await server.moderator('Mia'), await server.admin()];
  });
  afterEach(() => jest.restoreAllMocks());
  afterAll(() => server.stop().finally(() => eventStoreDb?.close()));

  const accounts = (...names: string[]) => Promise.all(names.map((name) => server.account(name)));
  const caughtUp = () =>
    eventually(async () => (await read(max, '/admin/projections')).projections.every(({ lag }) => lag.events === 0));

  /** The leaderboard, and each player's rating and record. */
  async function standings(players) {
    await caughtUp();
    const figures = players.map(async (player) => {
      const { rating, played, won, counters, bestStreak } = (await read(player, `/players/${player.id}/stats`)).games[
        DICE
      ];
      return { playerId: player.id, rating, played, won, counters, bestStreak };
    });
    return { board: (await read(max, `/leaderboards/${DICE}`)).players, players: await Promise.all(figures) };
  }
  const ratingsIn = ({ players }) => Object.fromEntries(players.map(({ playerId, rating }) => [playerId, rating]));
  const sideOf = (refunds, side) => Object.fromEntries(refunds.map((refund) => [refund.playerId, refund[side]]));
  const rulingsIn = async (player, id) => (await player.events(id)).filter(({ type }) => type === 'RulingMade');
  const logged = async (player) =>
    (await read(max, `/admin/log?player=${player.id}`)).entries.map(({ action }) => action);

  it('takes first place back from 25 thrown games, as if they had not been played, and can give it again', async () => {
    const [champion, rival, cheat, ...stooges] = await accounts('Champion', 'Rival', 'Cheat', 'A', 'B', 'C', 'D', 'E');
    const everyone = [champion, rival, cheat, ...stooges];
    await beatInTurn(champion, [rival, cheat], 10);
    const honest = await standings(everyone);
    expect(honest.board.map(({ name }) => name)).toEqual(['Champion', expect.any(String), expect.any(String)]);

    const thrown = await beatInTurn(cheat, stooges, 25);
    const rigged = await standings(everyone);
    expect(rigged.board[0].name).toBe('Cheat');

    const { games } = await read(mia, `/admin/players/${cheat.id}/voidable-games?with=${stooges[0].id}`);
    expect(games.map(({ id }) => id)).toEqual(thrown.filter((_, game) => game % 5 === 0).toReversed());
    expect(games[0]).toMatchObject({ rank: 1, own: false, others: [{ name: 'A' }] });
    expect(games[0].points).toBeGreaterThan(0);
    const preview = succeeded(await previewVoid(mia, cheat, thrown));
    expect(preview).toMatchObject({ games: 25, ratedGames: 25, conflicted: false });
    expect(preview.refunds.map((refund) => refund.games)).toEqual([25, 5, 5, 5, 5, 5]);
    expect(ratingsIn(rigged)).toMatchObject(sideOf(preview.refunds, 'before'));
    expect(ratingsIn(honest)).toMatchObject(sideOf(preview.refunds, 'after'));
    expect(await standings(everyone)).toEqual(rigged);

    const batch = await voided(mia, cheat, thrown);
    expect(batch).toMatchObject({ total: 25, by: { name: 'Mia' }, refunds: preview.refunds });
    expect(await standings(everyone)).toEqual(honest);
    expect(await cheat.view(thrown[0])).toMatchObject({ status: 'voided', rulings: [{ round: 0, conflicted: false }] });
    expect((await read(mia, `/admin/games/${thrown[0]}/audit`)).verdict).toBe('agrees');
    expect((await read(mia, '/admin/disputes/count')).waiting).toBe(0);
    for (const { playerId, games: count, before, after } of preview.refunds) {
      const items = await inboxOf(everyone.find(({ id }) => id === playerId));
      const facts = { games: count, ratings: [{ game: DICE, points: after - before }], undone: false };
      expect(items).toMatchObject([{ kind: 'refund', text: 'These were thrown.', facts }]);
      expect(JSON.stringify(items)).not.toContain(mia.id);
    }
    expect(await inboxOf(champion)).toEqual([]);

    succeeded(await max.post('/admin/projections/stats/rebuild'));
    expect(await standings(everyone)).toEqual(honest);

    succeeded(await undoVoid(mia, batch.id));
    await batchOnce(mia, batch.id, 'undone');
    expect(await standings(everyone)).toEqual(rigged);
    expect((await read(mia, `/admin/games/${thrown[0]}/audit`)).verdict).toBe('agrees');
    expect(await logged(cheat)).toEqual(['undo-void-games', 'void-games']);
  });

  it('previews exactly, among later games, earlier rulings and games that were not rated', async () => {
    const players = await accounts('Cheat', 'Victim', 'Other');
    const [cheat, victim, other] = players;
    const chosen = [...(await beatInTurn(cheat, [victim], 3)), await beat(cheat, victim, { rated: false })];
    const opened = succeeded(await max.post(`/admin/games/${chosen[0]}/disputes`, { text: 'Odd.' }));
    succeeded(await max.post(`/admin/disputes/${opened.id}/ruling`, { outcome: 'disqualify', seat: 0, note: 'No.' }));
    await beat(victim, other);
    await beat(other, cheat);

    // Nothing has waited for the stats, so the preview must.
    const { refunds, ratedGames } = succeeded(await previewVoid(mia, cheat, chosen));
    const before = ratingsIn(await standings(players));
    expect([ratedGames, before]).toEqual([3, { ...sideOf(refunds, 'before'), [other.id]: before[other.id] }]);
    await voided(mia, cheat, chosen);
    expect(ratingsIn(await standings(players))).toEqual({ ...before, ...sideOf(refunds, 'after') });
    expect(refunds.every((refund) => refund.before !== refund.after)).toBe(true);
  });

  it.each(['before', 'after'])('is finished by another node, if its own stops just %s an append', async (when) => {
    const players = await accounts('Cheat', 'Victim');
    const [cheat, victim] = players;
    const fresh = await standings(players);
    const thrown = await beatInTurn(cheat, [victim], 6);
    const { append, read: readStream } = GameLog.prototype;
    const first = { appends: 0, isDead: false };
    // From its third ruling on, the node gets nothing more done.
    jest.spyOn(GameLog.prototype, 'append').mockImplementation(async function (...request) {
      const isLast = ++first.appends === 3;
      if (!first.isDead && !(isLast && when === 'before')) await append.apply(this, request);
      if ((first.isDead ||= isLast)) throw new Error('The node has died.');
    });
    jest.spyOn(GameLog.prototype, 'read').mockImplementation(function (...request) {
      return first.isDead ? Promise.reject(new Error('The node has died.')) : readStream.apply(this, request);
    });
    const sent = { id: randomUUID() };
    const { id, status, games } = succeeded(await voidGames(mia, cheat, thrown, sent));
    expect([status, games.filter(({ state }) => state === 'voided').length]).toEqual(['voiding', 2]);
    expect(outcome(await undoVoid(mia, id))).toBe('409 still-voiding');
    await server.stop();
    jest.restoreAllMocks();

    const other = await TestServer.start({ ...server.env, PORT: '0' }, QUICK);
    await batchOnce(mia.on(other), id, 'voided').finally(() => other.stop());
    await server.resume();
    expect(await standings(players)).toEqual(fresh);
    for (const gameId of thrown) expect(await rulingsIn(cheat, gameId)).toHaveLength(1);
    expect((await read(victim, '/me/disputes')).cases.map((each) => each.status)).toEqual(Array(6).fill('ruled'));
    expect(await inboxOf(victim)).toMatchObject([{ kind: 'refund', facts: { games: 6 } }]);
    expect((await voidGames(mia, cheat, thrown, sent)).body).toMatchObject({ id, status: 'voided' });
    expect(await logged(cheat)).toEqual(['void-games']);
  });

  it('is appealed game by game before someone else, and undoing leaves what an appeal decided', async () => {
    const players = await accounts('Cheat', 'Victim');
    const [cheat, victim] = players;
    const thrown = await beatInTurn(cheat, [victim], 4);
    const batch = await voided(mia, cheat, thrown);
    const [reversed, upheld, waiting, quiet] = thrown.map(
      (id) => batch.games.find(({ gameId }) => gameId === id).case.id,
    );
    const hear = (staff, caseId, verdict) =>
      staff.post(`/admin/disputes/${caseId}/ruling`, { outcome: verdict, note: 'I looked again.' });
    for (const id of [reversed, upheld, waiting]) {
      succeeded(await cheat.post(`/disputes/${id}/appeal`, { reason: 'That one was real.' }));
    }
    expect((await read(max, '/admin/disputes')).cases).toMatchObject(Array(3).fill({ batchId: batch.id }));
    expect(outcome(await hear(mia, reversed, 'uphold'))).toBe('403 own-ruling');

    const { [cheat.id]: whileVoid } = ratingsIn(await standings(players));
    succeeded(await hear(max, reversed, 'reverse'));
    succeeded(await hear(max, upheld, 'uphold'));
    const { [cheat.id]: withOne } = ratingsIn(await standings(players));
    expect(withOne).toBeGreaterThan(whileVoid);
    const heard = (await inboxOf(cheat)).find(({ kind, facts }) => kind === 'ruling' && facts.caseId === reversed);
    expect(heard.facts).toMatchObject({ onAppeal: true, points: withOne - whileVoid });

    for (const answer of await Promise.all([undoVoid(mia, batch.id), undoVoid(max, batch.id)])) succeeded(answer);
    const { games } = await batchOnce(mia, batch.id, 'undone');
    const stateOf = (id) => games.find((game) => game.case.id === id).state;
    expect([reversed, upheld, waiting, quiet].map(stateOf)).toEqual(['decided', 'decided', 'restored', 'restored']);
    const views = await Promise.all(thrown.map((id) => cheat.view(id)));
    expect(views.map(({ status }) => status)).toEqual(['finished', 'voided', 'finished', 'finished']);
    expect((await read(max, '/admin/disputes/count')).waiting).toBe(0);
    expect(await read(victim, `/disputes/${quiet}`)).toMatchObject({
      status: 'final',
      rulings: [{ note: 'These were thrown.' }, { note: 'My mistake.', onAppeal: 'withdrawn' }],
    });
    const { [cheat.id]: withThree } = ratingsIn(await standings(players));
    expect((await inboxOf(cheat))[0]).toMatchObject({
      kind: 'refund',
      facts: { games: 2, undone: true, ratings: [{ points: withThree - withOne }] },
    });
    expect(await logged(cheat)).toEqual(['undo-void-games', 'void-games']);

    await voided(max, cheat, [thrown[3]]);
    expect((await cheat.view(thrown[3])).status).toBe('voided');
  });
});
