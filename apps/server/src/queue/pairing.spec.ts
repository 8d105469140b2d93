import { seededRandom } from '@bluffhouse/engine/testing';
import { choosePairs, pairsInRange, rangeAfter, type Fit, type Pair, type Waiter } from './pairing.js';

const waiter = (playerId: string, rating: number, seconds = 0): Waiter => ({
  playerId,
  rating,
  waitedMs: seconds * 1000,
});
const nameOf = (pair: Pair) =>
  pair
    .map(({ playerId }) => playerId)
    .sort()
    .join('');
const paired = (waiters: Waiter[], fits: Record<string, Fit> = {}) =>
  choosePairs(pairsInRange(waiters), (pair) => fits[nameOf(pair)] ?? 'good').map(nameOf);

test('the range widens by 50 every 5 s, and takes in everyone after a minute', () => {
  expect([0, 4999, 5000, 59_999, 60_000].map(rangeAfter)).toEqual([100, 100, 150, 650, Infinity]);
});

test('the nearest ratings go first, and then the longest waits', () => {
  expect(paired([waiter('a', 1000, 50), waiter('b', 1060), waiter('c', 1070)])).toEqual(['bc']);
  expect(paired([waiter('a', 1000), waiter('b', 1000, 9), waiter('c', 1000, 3)])).toEqual(['bc']);
});

test("each must be within the other's range", () => {
  expect(paired([waiter('a', 1303, 90), waiter('b', 1000, 24)])).toEqual([]);
  expect(paired([waiter('a', 1303, 90), waiter('b', 1000, 25)])).toEqual(['ab']);
});

test('a pair that fits last is made only if neither has anyone else', () => {
  const [a, b, c] = [waiter('a', 1000), waiter('b', 1000), waiter('c', 1090)];
  expect(paired([a, b, c], { ab: 'last', ac: 'never' })).toEqual(['bc']);
  expect(paired([a, b], { ab: 'last' })).toEqual(['ab']);
  expect(paired([a, b], { ab: 'never' })).toEqual([]);
});

test('in any field, nobody is paired twice, and no two are left who could have met', () => {
  const random = seededRandom(17);
  for (let field = 0; field < 100; field++) {
    const waiters = Array.from({ length: 2 + (field % 20) }, (_, index) =>
      waiter(`${index} `, 800 + Math.floor(random() * 1200), random() * 70),
    );
    const mayMeet = (a: Waiter, b: Waiter) =>
      Math.abs(a.rating - b.rating) <= Math.min(rangeAfter(a.waitedMs), rangeAfter(b.waitedMs));
    const pairs = choosePairs(pairsInRange(waiters), () => 'good');
    const left = waiters.filter((each) => !pairs.flat().includes(each));
    expect(left.length + 2 * pairs.length).toBe(waiters.length);
    expect(pairs.every(([a, b]) => mayMeet(a, b))).toBe(true);
    expect(left.some((a) => left.some((b) => a !== b && mayMeet(a, b)))).toBe(false);
  }
});
