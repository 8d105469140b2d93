import { tableSizes } from '@bluffhouse/contracts';
import { rankSeats, sum } from '@bluffhouse/engine';
import { refusalOf } from '@bluffhouse/engine/testing';
import { numberOf, seededRandom, TestField } from '../test/index.js';
import { presentIds, replayTournament, standingsOf, tablesInPlay } from './index.js';

function repeatsIn({ tournament }: TestField) {
  const pairs = tournament.rounds
    .flat()
    .flatMap(({ playerIds }) => playerIds.flatMap((a) => playerIds.filter((b) => a < b).map((b) => a + b)));
  return pairs.length - new Set(pairs).size;
}

function expectSizesByTheRule(sizes: number[], players: number, tableSize: number) {
  const isByTheRule =
    tableSize === 2
      ? sizes.filter((size) => size !== 2).join() === (players % 2 ? '3' : '')
      : Math.max(...sizes) <= tableSize &&
        Math.max(...sizes) - Math.min(...sizes) <= 1 &&
        Math.min(...sizes) >= 2 &&
        (sizes.length - 1) * tableSize < players;
  if (!isByTheRule || sum(sizes) !== players) throw new Error(`${players} at ${tableSize} sit as ${sizes}`);
}

test('every field at every table size is split by the rule', () => {
  for (let tableSize = 2; tableSize <= 8; tableSize++) {
    for (let players = 2; players <= 256; players++)
      expectSizesByTheRule(tableSizes(players, tableSize), players, tableSize);
  }
  expect([tableSizes(9, 4), tableSizes(7, 2), tableSizes(4, 3)]).toEqual([
    [3, 3, 3],
    [3, 2, 2],
    [2, 2],
  ]);
});

const FIELDS = [4, 5, 6, 7, 9, 11, 13, 16, 17, 23, 31, 47, 64, 101, 255, 256];

test.each(FIELDS)('%i players, with late entries, withdrawals, no-shows and rulings', (size) => {
  const random = seededRandom(size);
  const below = (bound: number) => Math.floor(random() * bound);
  const [rounds, tableSize] = [2 + below(size > 100 ? 3 : 9), 2 + (FIELDS.indexOf(size) % 7)];
  const early = Math.max(4, size - below(size / 3));
  const field = new TestField(early, { rounds, tableSize }, size);
  // Who is there, and each one's points by game, are worked out here without the library.
  const present = new Set(Array.from({ length: early }, (_, player) => player));
  const scored = new Map<string, Map<number, number>>();
  const score = (table, noShows: number[]) => {
    const players: number[] = table.playerIds.map(numberOf);
    const ranks = random() < 0.1 ? null : rankSeats(players.map(() => below(4)));
    const share = (own: number) => sum(ranks!.map((rank) => Math.sign(rank - own) + 1)) - 1;
    const pointsOf = (player: number, seat: number) =>
      ranks ? Math.round((50 * share(ranks[seat])) / (ranks.length - 1)) : noShows.includes(player) ? 0 : 50;
    scored.set(table.gameId, new Map(players.map((player, seat) => [player, pointsOf(player, seat)])));
    field.score(table, ranks, noShows);
  };
  const comeAndGo = () => {
    for (let count = below(2 + size / 6); count > 0; count--) {
      const player = below(size);
      if (present.delete(player)) field.send(player, { type: 'LeaveTournament' });
      else if (field.tournament.rounds.length < rounds) {
        field.enter(player);
        present.add(player);
      } else expect(refusalOf(() => field.enter(player))?.code).toBe('entries-closed');
    }
  };

  for (field.start(); !field.tournament.ending; field.advance()) {
    expect(field.seating.flat().sort()).toEqual([...present].sort());
    expectSizesByTheRule(
      field.seating.map(({ length }) => length),
      present.size,
      tableSize,
    );
    comeAndGo();
    for (const table of tablesInPlay(field.tournament)) {
      const noShows = table.playerIds.map(numberOf).filter(() => random() < 0.03);
      for (const player of noShows) present.delete(player);
      score(table, noShows);
    }
    const all = field.tournament.rounds.flat();
    score(all[below(all.length)], []);
    if (field.tournament.ending) break;
    comeAndGo();
  }

  expect(field.tournament.rounds.length === rounds || present.size < 2).toBe(true);
  expect(presentIds(field.tournament).map(numberOf).sort()).toEqual([...present].sort());
  const replayed = standingsOf(replayTournament(JSON.parse(JSON.stringify(field.events)))!);
  expect(replayed).toEqual(field.standings);
  const totalOf = (id: string) => sum([...scored.values()].map((points) => points.get(numberOf(id)) ?? 0));
  expect(replayed.map(({ points }) => points)).toEqual(
    replayed.map(({ playerId }) => totalOf(playerId)).sort((a, b) => b - a),
  );
  expect(replayed.map(({ points }) => points)).toEqual(replayed.map(({ playerId }) => totalOf(playerId)));
});

test('the first round is drawn by lot, both the tables and the seats', () => {
  const draws = Array.from({ length: 60 }, (_, seed) => new TestField(8, {}, seed).start().seating);
  expect(new Set(draws.map((tables) => tables.flat().indexOf(0))).size).toBe(8);
  const together = draws.filter((tables) => tables.some((table) => table.includes(0) && table.includes(1))).length;
  expect(together).toBeGreaterThan(12);
  expect(together).toBeLessThan(40);
});

test('winners meet winners when that repeats no meeting', () => {
  const field = new TestField(16, { tableSize: 4 }).start().playRound().advance();
  const points = field.seating.map((table) => table.map((player) => field.standingOf(player).points));
  expect(points).toEqual([100, 67, 33, 0].map((each) => [each, each, each, each]));
});

test.each([
  { players: 8, tableSize: 2, rounds: 4 },
  { players: 9, tableSize: 3, rounds: 4 },
  { players: 24, tableSize: 4, rounds: 4 },
  { players: 64, tableSize: 4, rounds: 8 },
  { players: 256, tableSize: 8, rounds: 6 },
])('$players at tables of $tableSize meet nobody twice in $rounds rounds', ({ players, ...request }) => {
  const random = seededRandom(players);
  const field = new TestField(players, request).start();
  for (let round = 1; round < request.rounds; round++) field.playRound(random).advance();
  expect(field.tournament.rounds).toHaveLength(request.rounds);
  expect(repeatsIn(field)).toBe(0);
});

test('where repeats cannot be avoided, there are as few as there can be', () => {
  // Each new table of four holds two from each of the old ones, at best.
  expect(repeatsIn(new TestField(8).start().playRound().advance())).toBe(4);
});

test('those who are to be kept apart are, even at the price of a repeat, and sit together if they must', () => {
  for (let seed = 0; seed < 5; seed++) {
    const field = new TestField(6, { tableSize: 3, rounds: 4 }, seed);
    field.apart = [
      [0, 1],
      [2, 3],
    ];
    for (field.start(); !field.tournament.ending; field.playRound().tournament.ending || field.advance()) {
      const together = field.apart.filter((pair) =>
        field.seating.some((table) => pair.every((each) => table.includes(each))),
      );
      expect(together).toEqual([]);
    }
  }
  const one = new TestField(4);
  one.apart = [[0, 1]];
  expect(one.start().seating[0].sort()).toEqual([0, 1, 2, 3]);
});
