import { playerId, TestTable, STAFF } from '@bluffhouse/engine/testing';
import { liarsDice } from '@bluffhouse/liars-dice';
import { deal, play, position, ranksOf, reroll } from '../../../../libs/games/liars-dice/test/positions.js';
import { start, tf, vote, write } from '../../../../libs/games/pants-on-fire/test/table.js';
import { playOut, succeeded, type TestPlayer } from '../../test/harness.js';
import { guests } from '../../test/moderation.js';
import { amend, Stage } from '../../test/scripted.js';
import { quickGame } from '../../test/stats.js';
import { asText } from './history-files.js';

const DICE = 'liars-dice';
const PANTS = 'pants-on-fire';

let stage: Stage;
beforeAll(async () => void (stage = await Stage.open()), 120_000);
afterAll(() => stage.close());

const accounts = (...names: string[]) => Promise.all(names.map((name) => stage.server.account(name)));
const withoutZeros = (counters: object) => Object.fromEntries(Object.entries(counters).filter(([, count]) => count));

async function get(viewer: TestPlayer, path: string) {
  await stage.caughtUp();
  return succeeded(await viewer.get(path));
}
const statsOf = async (player: TestPlayer, game = DICE) =>
  (await get(player, `/players/${player.id}/stats`)).games[game];
const historyOf = (player: TestPlayer, query = '', viewer = player) =>
  get(viewer, `/players/${player.id}/history?${query}`);
const idsIn = async (...request: Parameters<typeof historyOf>) =>
  (await historyOf(...request)).games.map(({ gameId }) => gameId);

describe("a scripted game of Liar's Dice", () => {
  it('gives the figures that the rules give, and none before it ends', async () => {
    const [ann, bo] = await accounts('Ann', 'Bo');
    // Two bluffs by Ann; Bo raises over the first and calls the second, which needs three of her five dice: 3.5%.
    let test = play(amend(position('4 4 1 2 6 / 4 4 3 3 5', { roundLimit: 4 })), '2x5', '3x4', '5x4', 'bluff');
    // Bo's spot on needs exactly two of four dice: 11.6%.
    test = play(deal(test, '2 2 3 6 / 1 2 5 5 6'), '3x2', 'spot on');
    // Ann calls a bid that her own hand makes true.
    test = play(deal(test, '1 1 3 4 / 2 3 3 5 6'), '1x4', 'bluff');
    test = play(deal(test, '1 2 3 / 5 5 5 6 6'), '1x4');
    const nothing = await get(ann, `/players/${ann.id}/stats`);
    expect(nothing.games[PANTS]).toMatchObject({ played: 0, won: 0, rating: 1000, counters: { ballots: 0 } });
    const id = await stage.record(test, [ann, bo]);
    expect(await get(ann, `/players/${ann.id}/stats`)).toEqual(nothing);
    expect(await idsIn(ann)).toEqual([]);

    // The clock calls the last bluff, so that call is not Bo's.
    test.runClock();
    await stage.record(test, [ann, bo], id);
    const [loser, winner] = [await statsOf(ann), await statsOf(bo)];
    expect(withoutZeros(loser.counters)).toEqual({
      ...{ bids: 4, bluffs: 3, bluffsThrough: 1, bluffCalls: 1, callsInBand0: 1 },
      ...{ bidsWith5: 2, bluffsWith5: 2, bidsWith4: 1, bidsWith3: 1, bluffsWith3: 1 },
    });
    expect(withoutZeros(winner.counters)).toEqual({
      ...{ bids: 2, bidsWith5: 2, bluffCalls: 1, rightBluffCalls: 1, spotOnCalls: 1, rightSpotOnCalls: 1 },
      ...{ callsInBand4: 1, rightCallsInBand4: 1, oddsInBand4: 965 },
      ...{ callsInBand0: 1, rightCallsInBand0: 1, oddsInBand0: 116 },
    });
    // Plackett-Luce moves two new players to mu 25 ± 2.635 and sigma 8.066; a rating is 1000 + 40 (mu - 3 sigma).
    expect(winner).toMatchObject({ played: 1, won: 1, averageRank: 1, streak: 1, ratedGames: 1, rating: 1138 });
    expect(loser).toMatchObject({ played: 1, won: 0, averageRank: 2, streak: 0, ratedGames: 1, rating: 927 });
    expect(winner.rivals).toEqual([
      { playerId: ann.id, name: 'Ann', played: 1, ahead: 1, behind: 0, tries: 2, fooled: 1 },
    ]);
    expect((await historyOf(bo)).games).toMatchObject([
      { gameId: id, result: 'won', ratingChange: 138, rounds: 4, seat: 1 },
    ]);
  });

  it("ranks a player who walks out last, and leaves out their stand-in's moves", async () => {
    const [ann, bo] = await accounts('Ann', 'Bo');
    const test = play(amend(position('2 2 2 2 2 / 3 3 3 3 3', { roundLimit: 1 })), '1x6');
    test.send(1, { type: 'LeaveGame' });
    test.send({ kind: 'bot', seat: 1 }, { type: 'CallBluff', turn: test.table.progress.turn });
    await stage.record(test, [ann, bo]);
    const quitter = await statsOf(bo);
    expect(quitter).toMatchObject({ played: 1, won: 0, averageRank: 2, rating: 927 });
    expect(withoutZeros(quitter.counters)).toEqual({});
  });

  it('counts a game with a guest or a bot, but does not rate it', async () => {
    const { id, players } = await stage.server.table({ options: { roundLimit: 1 } });
    await playOut(id, players);
    expect(await statsOf(players[0])).toMatchObject({ played: 1, ratedGames: 0, rating: 1000, ratings: [] });

    const [ann] = await accounts('Ann');
    let test = TestTable.lobby(liarsDice, { players: 1, options: { roundLimit: 1 } });
    test.send(0, { type: 'AddBot' });
    test.send(0, { type: 'StartGame' });
    while (test.table.status === 'playing') test.playAsBot(test.table.progress.waitingFor[0], () => 0.5);
    test = amend(test, { rated: false });
    await stage.record(test, [ann]);
    expect(await statsOf(ann)).toMatchObject({ played: 1, rivals: [], metPeople: false });
    expect((await historyOf(ann)).games[0].seats[1]).toMatchObject({ playerId: null, name: 'Cog Bot', bot: true });
    expect((await ann.get(`/players/${test.table.seats[1].playerId}/stats`)).status).toBe(404);
  });
});

describe('a scripted game of Pants on Fire!', () => {
  it('gives the figures that the rules give, and follows a corrected mark and a voided turn', async () => {
    const players = await accounts('Ann', 'Bo', 'Cy');
    const [ann, bo, cy] = players;
    const test = amend(start(3, { scoring: 'advanced', rounds: 1 }));
    ['TFF', 'TTF', 'FFT'].forEach((marks, seat) => write(test, seat, marks));
    vote(test, 1, 'TFT', [4, 3, 2]);
    vote(test, 2, 'FFF', [2, 4, 4]);
    vote(test, 0, 'TTF', [1, 1, 1]);
    // Cy owes 12, and holds 1.
    vote(test, 2, 'FFT', [4, 4, 4]);
    vote(test, 0, 'TFT', [2, 1, 1]);
    vote(test, 1, 'FFT', [1, 1, 1]);
    const id = await stage.record(test, players);

    // Chips: 11, 13, 2.
    const asPlayed = await statsOf(ann, PANTS);
    expect(asPlayed).toMatchObject({ won: 0, averageRank: 2 });
    expect(asPlayed.counters).toEqual({
      ...{ votesOnLies: 4, liesBelieved: 1, votesOnTruths: 2, truthsDoubted: 1 },
      ...{ liesHeard: 3, liesCaught: 2, truthsHeard: 3, truthsTrusted: 3, ballots: 2, perfectBallots: 1 },
      ...{ betBallots: 2, chipsBet: 7, chipsWon: 5, chipsLost: 2 },
    });
    const last = await statsOf(cy, PANTS);
    expect(last.counters).toMatchObject({ liesCaught: 2, truthsTrusted: 0, chipsBet: 22, chipsWon: 0, chipsLost: 3 });
    expect(last.fooledBy).toMatchObject([
      { name: 'Bo', tries: 3, fooled: 3 },
      { name: 'Ann', tries: 3, fooled: 1 },
    ]);
    const winnersRating = (await statsOf(bo, PANTS)).rating;

    // Chips: 16, 10, 1.
    test.rule(1, { outcome: 'correct-mark', seat: 2, marks: tf('TFT') });
    await stage.record(test, players, id);
    expect(await statsOf(ann, PANTS)).toMatchObject({
      ...{ played: 1, won: 1, streak: 1, rating: winnersRating },
      counters: { perfectBallots: 2, liesHeard: 2, chipsWon: 7, chipsLost: 0 },
    });
    expect(await statsOf(bo, PANTS)).toMatchObject({ won: 0, bestStreak: 0, rating: asPlayed.rating });

    test.rule(1, { outcome: 'void-turn', seat: 0 });
    await stage.record(test, players, id);
    expect((await statsOf(ann, PANTS)).counters).toMatchObject({ votesOnLies: 0, ballots: 2, perfectBallots: 1 });
    expect((await statsOf(cy, PANTS)).fooledBy).toMatchObject([{ name: 'Bo' }]);
  });
});

describe('rulings', () => {
  it('take a voided game out of everything, refund only its own change, and bring it back on appeal', async () => {
    const players = await accounts('Ann', 'Bo');
    const [ann, bo] = players;
    const first = quickGame(1);
    const middle = quickGame(0);
    await stage.record(first, players);
    const id = await stage.record(middle, players);
    await stage.record(quickGame(1), players);
    const before = await statsOf(ann);
    expect(before).toMatchObject({ played: 3, won: 2, averageRank: 1.33, streak: 1, bestStreak: 1 });
    const site = (await get(ann, '/stats')).games[DICE].played;
    const [lastChange, change] = (await historyOf(ann)).games.map(({ ratingChange }) => ratingChange);
    const others = await statsOf(bo);

    middle.rule(1, { outcome: 'void-game' });
    await stage.record(middle, players, id);
    const voided = await statsOf(ann);
    expect(voided).toMatchObject({ played: 2, won: 2, averageRank: 1, streak: 2, bestStreak: 2, ratedGames: 2 });
    expect(voided.rivals).toMatchObject([{ played: 2, ahead: 2, behind: 0 }]);
    expect(voided.ratings).toEqual([before.ratings[0], { ...before.ratings[2], rating: voided.rating }]);
    expect(voided.counters.bids).toBe(0);
    // Each of the three ratings is rounded.
    expect(Math.abs(voided.rating - (before.rating - change))).toBeLessThanOrEqual(1);
    expect((await historyOf(ann)).games).toMatchObject([
      { result: 'won', ratingChange: lastChange },
      { result: 'void', ratingChange: null },
      { result: 'won', ratingChange: 138 },
    ]);
    expect((await get(ann, '/stats')).games[DICE].played).toBe(site - 1);

    middle.rule(1, { outcome: 'dismiss' });
    await stage.record(middle, players, id);
    expect(await statsOf(ann)).toEqual(before);
    expect(await statsOf(bo)).toEqual(others);
    expect((await get(ann, '/stats')).games[DICE].played).toBe(site);
  });

  it('swap the ratings when the winner is disqualified', async () => {
    const players = await accounts('Ann', 'Bo');
    const test = quickGame(1);
    test.rule(1, { outcome: 'disqualify', seat: 0 });
    await stage.record(test, players);
    expect(await statsOf(players[0])).toMatchObject({
      won: 0,
      bestStreak: 0,
      ratings: [
        { rating: 1138, ruling: false },
        { rating: 927, ruling: true },
      ],
    });
    expect(await statsOf(players[1])).toMatchObject({ won: 1, streak: 1, rating: 1138 });
  });

  it('leave no peak of a voided win in the rating over time, and mark only a change of ranks', async () => {
    const players = await accounts('Ann', 'Bo');
    const lineOf = async () => (await statsOf(players[0])).ratings.map(({ rating, ruling }) => [rating, ruling]);
    const won = quickGame(1);
    const id = await stage.record(won, players);
    await stage.record(quickGame(0), players);
    const asPlayed = await lineOf();
    won.rule(1, { outcome: 'void-game' });
    await stage.record(won, players, id);
    const { rating } = await statsOf(players[0]);
    expect(rating).toBeLessThan(1000);
    expect(await lineOf()).toEqual([[rating, false]]);

    won.rule(1, { outcome: 'disqualify', seat: 0 });
    await stage.record(won, players, id);
    expect(await lineOf()).toEqual([...asPlayed, [(await statsOf(players[0])).rating, true]]);
  });

  it('count a game that staff ended in nothing, but list it', async () => {
    const players = await accounts('Ann', 'Bo');
    const test = play(amend(position('1 1 1 1 1 / 2 2 2 2 2')), '1x6', 'bluff', '1x6');
    test.send(STAFF, { type: 'EndGame' });
    await stage.record(test, players);
    expect(await statsOf(players[0])).toMatchObject({ played: 0, rating: 1000, counters: { bids: 0 } });
    expect((await historyOf(players[0])).games).toMatchObject([{ result: 'unfinished' }]);
  });
});

describe('rated play', () => {
  const ratingsAfter = async (test: TestTable) => {
    const players = await accounts(...test.table.seats.map((_, seat) => `Player ${seat}`));
    await stage.record(test, players);
    return Promise.all(players.map(async (player) => (await statsOf(player)).rating));
  };

  it('does not let the rating of a removed player fall, unless a ruling disqualifies them', async () => {
    const test = amend(position('2 / 2 2 / 2 2 2 / 2 2 2 2 2 / 2 2 2 2', { roundLimit: 1 }));
    test.send(0, { type: 'RemovePlayer', playerId: playerId(1) });
    const rigged = reroll(test, () => ({ opener: 1 }));
    rigged.send({ kind: 'bot', seat: 1 }, { type: 'PlaceBid', turn: 1, quantity: 1, face: 6 });
    play(rigged, 'bluff');
    expect(ranksOf(rigged).slice(0, 2)).toEqual([5, 4]);
    expect((await ratingsAfter(rigged)).slice(0, 2)).toEqual([855, 1000]);
    rigged.rule(1, { outcome: 'disqualify', seat: 1 });
    expect((await ratingsAfter(rigged))[1]).toBe(855);
  });

  it('averages a tie, except in a game that began under the first rules', async () => {
    const test = quickGame(2, { players: 3 });
    const old = test.fork((event) =>
      event.type === 'GameStarted' ? { ...event, data: { ...event.data, tableRulesVersion: 1 } } : event,
    );
    expect([await ratingsAfter(test), await ratingsAfter(old)]).toEqual([
      [1096, 1096, 890],
      [1044, 1044, 958],
    ]);
  });
});

describe('history', () => {
  let ann, bo, cy, stranger, a, b, c, d;

  beforeAll(async () => {
    [ann, bo, cy, stranger] = await accounts('Ann', '=1+1', 'Zoë "Z", jr', 'Stranger');
    a = await stage.record(quickGame(1, { at: '2026-02-01T23:59:59.999Z', visibility: 'public' }), [ann, bo]);
    b = await stage.record(quickGame(0, { at: '2026-02-02T00:00:00Z' }), [ann, bo]);
    c = await stage.record(quickGame(1, { at: '2026-02-02T00:00:00Z' }), [ann, cy]);
    d = await stage.record(quickGame(0, { at: '2026-02-03T10:00:00Z', players: 3 }), [ann, bo, cy]);
  });

  it('filters by game, result, opponent and date', async () => {
    expect(await idsIn(ann)).toEqual([d, c, b, a]);
    expect(await idsIn(ann, `game=${PANTS}`)).toEqual([]);
    expect(await idsIn(ann, `game=${DICE}&result=won`)).toEqual([c, a]);
    expect(await idsIn(ann, `opponent=${bo.id}&result=lost`)).toEqual([d, b]);
    expect(await idsIn(ann, 'to=2026-02-01')).toEqual([a]);
    expect(await idsIn(ann, 'from=2026-02-02&to=2026-02-02T01:00:00%2B01:00')).toEqual([c, b]);
  });

  it('pages through games that ended at the same moment', async () => {
    const seen = [];
    for (let cursor = ''; cursor !== null;) {
      const { games, next } = await historyOf(ann, `limit=1${cursor}`);
      seen.push(...games.map(({ gameId }) => gameId));
      cursor = next && `&cursor=${next}`;
    }
    expect(seen).toEqual([d, c, b, a]);
  });

  it.each([
    'cursor=x',
    'limit=0',
    'limit=101',
    'result=drew',
    'from=2026-02-30',
    'to=0000-01-01',
    'opponent=1',
    'game=go',
  ])('refuses %s, and names it', async (query) => {
    const { status, body } = await ann.get(`/players/${ann.id}/history?${query}`);
    expect([status, body.detail]).toEqual([400, expect.stringContaining(query.split('=')[0])]);
  });

  it('shows others the totals, and only the private games that they were in', async () => {
    expect(await idsIn(ann, '', stranger)).toEqual([a]);
    expect(await idsIn(ann, `opponent=${cy.id}`, stranger)).toEqual([]);
    expect(await idsIn(ann, '', cy)).toEqual([d, c, a]);
    expect(await idsIn(ann, `opponent=${bo.id}`, cy)).toEqual([d, a]);
    const totals = await get(stranger, `/players/${ann.id}/stats`);
    expect(totals.games[DICE]).toMatchObject({ played: 4, won: 2 });
    for (const id of [b, c, d]) expect(JSON.stringify(totals)).not.toContain(id);
  });

  it('exports as CSV in which names stay text, and as JSON', async () => {
    const headers = { authorization: `Bearer ${ann.token}` };
    const response = await fetch(
      `${stage.server.url}/api/v1/me/history/export?format=csv&result=won&timeZone=Asia/Kolkata`,
      { headers },
    );
    expect(response.headers.get('content-disposition')).toBe('attachment; filename="bluffhouse-history.csv"');
    const [head, ...lines] = Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n');
    expect(head).toBe(
      '\uFEFFended_at,game,result,rank,players,opponents,rated,rating_change,rounds,seconds,variations,visibility,game_id,' +
        'ended_local,time_zone,game_name,variation_names',
    );
    expect((await ann.get('/me/history/export?timeZone=Moon')).body.detail).toMatch(/^timeZone: Must be a time zone/);
    expect(lines).toEqual([
      expect.stringContaining('"won",1,2,"Zoë ""Z"", jr",true,'),
      `"2026-02-01T23:59:59.999Z","liars-dice","won",1,2,"'=1+1",true,138,1,2721600,"roundLimit","public","${a}",` +
        `"2026-02-02 05:29:59","Asia/Kolkata","Liar's Dice","Round limit"`,
      '',
    ]);
    expect((await get(ann, '/me/history/export')).games).toEqual((await historyOf(ann)).games);
    expect((await get(stranger, '/me/history/export')).games).toEqual([]);
  });

  it('marks whatever a spreadsheet would compute or convert', () => {
    for (const name of ['=A1', '+x', '-x', '@x', ' =x', '\tx', '＝x', '007', '1/2', '1e5', 'TRUE']) {
      expect(asText(name)).toBe(`'${name}`);
    }
    expect(['Ann', 'R2-D2', 'a;=1+1'].map(asText)).toEqual(['Ann', 'R2-D2', "a;'=1+1"]);
  });
});

describe('opponents', () => {
  it('are listed beyond ten, in order and told apart, and to others only as far as the page shows them', async () => {
    const names = ['Sam', 'Sam', 'Émile', 'zoe', ...Array.from({ length: 8 }, (_, index) => `Mate ${index + 3}`)];
    const [ann, stranger, open, secret, ...met] = await guests(
      stage.server,
      'Ann',
      'Stranger',
      'Open',
      'Secret',
      ...names,
    );
    for (const other of [met[0], ...met, ...met, secret])
      await stage.record(quickGame(1, { rated: false }), [ann, other]);
    await stage.record(quickGame(1, { rated: false, visibility: 'public' }), [ann, open]);
    const listedTo = async (viewer: TestPlayer) => (await get(viewer, `/players/${ann.id}/opponents`)).opponents;
    const namesTo = async (viewer: TestPlayer) => (await listedTo(viewer)).map(({ name }) => name);
    expect(await namesTo(ann)).toEqual(['Émile', ...names.slice(4), 'Open', 'Sam', 'Sam (2)', 'Secret', 'zoe']);
    expect(await listedTo(ann)).toContainEqual({ playerId: met[0].id, name: 'Sam', played: 3 });
    expect((await namesTo(stranger)).filter((name) => ['Open', 'Secret'].includes(name))).toEqual(['Open']);
    expect(await namesTo(secret)).toContain('Secret');
    succeeded(await open.request('PUT', '/me/page', { hidden: true }));
    expect(await namesTo(ann)).not.toContain('Open');
  });

  it('are known to have existed when the only one is erased', async () => {
    const players = await guests(stage.server, 'Ann', 'Gone');
    await stage.record(quickGame(1, { rated: false }), players);
    succeeded(await players[1].request('DELETE', '/me'));
    expect(await statsOf(players[0])).toMatchObject({ rivals: [], metPeople: true });
  });
});

describe('the site figures', () => {
  it('count games by day, variation and length', async () => {
    const players = await accounts('Ann', 'Bo');
    const before = (await get(players[0], '/stats')).games[DICE];
    const startedAt = Date.now() - 86_400_000;
    const test = position('1 2 3 4 5 / 1 2 3 4 5', { roundLimit: 1, snyd: true }).fork((event) => ({
      ...event,
      metadata: { ...event.metadata, at: new Date(startedAt).toISOString() },
    }));
    test.now = startedAt + 410_000;
    await stage.record(play(test, '1x2', 'bluff'), players);
    const after = (await get(players[0], '/stats')).games[DICE];
    expect(after.played).toBe(before.played + 1);
    expect(after.days).toContainEqual({ day: new Date(test.now).toISOString().slice(0, 10), games: 1 });
    expect(after.variations).toContainEqual({ id: 'snyd', title: 'Snyd', games: 1 });
    expect(after.lengths).toContainEqual({ minutes: 7, games: 1 });
    expect(after).toMatchObject({ medianMinutes: 1, medianRounds: 1 });
  });
});
