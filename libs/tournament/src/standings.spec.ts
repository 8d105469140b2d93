import { rankSeats } from '@bluffhouse/engine';
import { playerId, TestField } from '../test/index.js';
import { pointsForRanks, winnersOf, type Tournament } from './index.js';
import { standingsOf } from './standings.js';

/** Each game is its players' numbers, and their ranks. */
function played(players: number, ...rounds: [number[], number[] | null][][]): Tournament {
  const tables = rounds.map((round) =>
    round.map(([seated, ranks]) => ({
      gameId: '',
      playerIds: seated.map(playerId),
      result: { gameId: '', asOf: 0, ranks, noShows: [] },
    })),
  );
  return { ...new TestField(players).tournament, rounds: tables };
}

const order = (tournament: Tournament) =>
  standingsOf(tournament).map(({ rank, playerId: id }) => `${rank}: ${Number(id.slice(-3))}`);

test.each([
  ['1 2 3 4', '100 67 33 0'],
  ['1 1 3 4', '83 83 33 0'],
  ['1 2 2', '100 25 25'],
  ['1 1', '50 50'],
  ['3 3 3', '50 50 50'],
  ['1 2 2 4 5', '100 63 63 25 0'],
])('ranks %s score %s', (ranks, points) => {
  expect(pointsForRanks(ranks.split(' ').map(Number)).join(' ')).toBe(points);
});

test('a game with no ranks scores 50 for each who took part, and nothing for a no-show', () => {
  const field = new TestField(4).start();
  field.score(field.tournament.rounds[0][0], null, [2]);
  expect([0, 1, 2, 3].map((player) => field.standingOf(player).points)).toEqual([50, 50, 0, 50]);
  expect(field.standingOf(2).withdrawn).toBe('no-show');
});

test("equal points go by the mean of one's tablemates", () => {
  // 1 and 2 have 100 each. 1 met 0 and 3, who have 200 and 0; 2 met 3 and 4, who have 0 and 100.
  const first: any = [
    [
      [0, 1],
      [1, 2],
    ],
    [
      [2, 3],
      [1, 2],
    ],
    [
      [4, 5],
      [2, 1],
    ],
  ];
  const second: any = [
    [
      [0, 5],
      [1, 2],
    ],
    [
      [1, 3],
      [1, 2],
    ],
    [
      [2, 4],
      [2, 1],
    ],
  ];
  expect(order(played(6, first, second))).toEqual(['1: 0', '2: 5', '3: 1', '3: 4', '5: 2', '6: 3']);
  expect(standingsOf(played(6, first, second)).map(({ tablemateMean }) => tablemateMean)).toEqual([
    100, 150, 100, 100, 50, 100,
  ]);
});

test('then by first places, and equals share a rank', () => {
  const seated = [0, 1, 2];
  const tournament = played(3, [[seated, [1, 2, 3]]], [[seated, [3, 2, 1]]]);
  expect(standingsOf(tournament).map(({ points }) => points)).toEqual([100, 100, 100]);
  expect(order(tournament)).toEqual(['1: 0', '1: 2', '3: 1']);
});

test('the final is for the best who are still there, adds no points, and its ranks are theirs', () => {
  const field = new TestField(8, { rounds: 2, tableSize: 3, final: true }).start().playRound().advance().playRound();
  const before = field.standings;
  field.send(Number(before[0].playerId.slice(-3)), { type: 'LeaveTournament' });
  const [final] = field.advance().tournament.rounds[2];
  const ranksBefore = final.playerIds.map((id) => before.find((each) => each.playerId === id)!.rank);
  expect(ranksBefore.toSorted()).toEqual(before.slice(1, 4).map(({ rank }) => rank));

  field.score(final, [2, 1, 2]);
  expect(field.standings.slice(0, 4).map(({ rank, finalRank }) => [rank, finalRank])).toEqual([
    [1, 1],
    [2, 2],
    [2, 2],
    [4, null],
  ]);
  expect(winnersOf(field.tournament)).toEqual([final.playerIds[1]]);
  for (const { playerId: id, points } of before) expect(field.standingOf(Number(id.slice(-3))).points).toBe(points);

  field.score(final, null);
  expect(field.standings.map(({ playerId: id, rank }) => [id, rank])).toEqual(
    before.map(({ playerId: id, rank }) => [id, rank]),
  );
});

test('a ruling in round one changes the standings during round three, and no seating', () => {
  const field = new TestField(8).start().playRound().advance().playRound().advance();
  const seatings = () => field.tournament.rounds.map((tables) => tables.map(({ playerIds }) => playerIds));
  const before = seatings();
  const table = field.tournament.rounds[0].find(({ playerIds }) => playerIds.includes(playerId(0)))!;
  expect(field.standingOf(0)).toMatchObject({ rank: 1, byRound: [100, 100, null] });
  const disqualified = rankSeats(
    table.result!.ranks!.map((rank) => -rank),
    [table.playerIds.indexOf(playerId(0))],
  );
  expect(field.score(table, disqualified)).toEqual(['TableScored']);
  expect(field.standingOf(0)).toMatchObject({ points: 100, byRound: [0, 100, null] });
  expect(field.standingOf(0).rank).toBeGreaterThan(1);
  expect(seatings()).toEqual(before);
});
