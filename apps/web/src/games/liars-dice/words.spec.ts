import { countReasons, possibleCounts } from '@bluffhouse/liars-dice';
import { bidderWords, bidOwnerWords, endingWords, showdownWords } from './words';

/** Ann has bid, and the viewer calls. */
function wordsFor(rules, hands, [quantity, face], outcome, bidder = 'Ann') {
  const options = { snyd: false, penalty: null, ...rules };
  const reveal = {
    hands,
    bid: { seat: 0, quantity, face },
    call: outcome.verdict.includes('spot-on') ? 'spot-on' : 'bluff',
    caller: 1,
    counted: hands.map((hand) => countReasons(hand, face, options)),
    counts: possibleCounts(hands, face, options),
    out: [],
    payment: null,
    penalized: null,
    ...outcome,
  };
  return showdownWords({ seats: [{ name: bidder }, { name: 'Bo' }, { name: 'Cy' }], you: 1, options }, reveal);
}

const hands = (text) => text.split(' / ').map((hand) => hand.split(' ').map(Number));
const HELD = { verdict: 'bid-held', loser: 1 };

test('says why the loser lost', () => {
  expect(wordsFor({}, hands('4 4 1 2 6 / 4 4 3 3 5'), [5, 4], { verdict: 'bid-failed', loser: 0 })).toEqual({
    call: 'You call bluff!',
    sum: null,
    why: 'The bid needed 5 and the table has only 4, so it was a bluff.',
    verdict: 'Ann loses a die',
    aftermath: [],
  });
});

test.each([
  [{ wildOnes: true }, '4 4 1 2 6 / 4 4 3 3 5', [5, 4], HELD, 'four 4s + 1 wild one', 'has 5,'],
  [{ straightsWild: true }, '4 2 3 / 6 / 5 5', [4, 6], HELD, 'one 6 + 3 dice in a straight', 'has 4,'],
  [{ doubles: true }, '3 3 3 / 3 5', [6, 3], HELD, 'four 3s + 2 more for 1 doubled pair', 'has 6,'],
  [
    { doubles: true },
    '3 3 / 3 3',
    [6, 3],
    { verdict: 'spot-on', loser: null },
    'four 3s + 2 more for 1 doubled pair',
    'exactly 6',
  ],
  [
    { doubles: true },
    '3 3 3 / 3 5',
    [5, 3],
    { verdict: 'not-spot-on', loser: 1 },
    'four 3s, and each pair may add 2',
    'has 4 or 6',
  ],
])('explains the count under %j of %s', (rules, dice, bid, outcome, sum, why) => {
  expect(wordsFor(rules, hands(dice), bid, outcome)).toMatchObject({ sum, why: expect.stringContaining(why) });
});

test('tells of Snyd, stakes and the penalty', () => {
  const outcome = { ...HELD, out: [0, 2], payment: { from: 1, to: 0, chips: 1 }, penalized: 1 };
  expect(wordsFor({ snyd: true, penalty: 'Sing' }, hands('2 / 2 / 5'), [2, 2], outcome)).toMatchObject({
    verdict: 'You lose the round',
    aftermath: [
      'Snyd: everyone else sheds a die.',
      'Ann and Cy are safe.',
      'You pay Ann 1 chip.',
      'You owe the penalty: Sing',
    ],
  });
});

test.each(['سارة', 'שרה!'])('the right-to-left name %s does not swap places with the sum after it', (name) => {
  const outcome = { ...HELD, payment: { from: 1, to: 0, chips: 15 } };
  const { aftermath } = wordsFor({}, hands('2 / 2'), [2, 2], outcome, name);
  expect(aftermath).toEqual([`You pay \u2068${name}\u2069 15 chips.`]);
});

const audience = (snyd = false) => ({ seats: [{ name: 'Ann' }, { name: 'Bo' }], you: 1, options: { snyd } });

test.each([
  [0, false, 'Ann bids', 'Ann bid'],
  [1, false, 'You bid', 'Your bid'],
  [0, true, 'Ann’s clock bids', 'The clock’s bid'],
  [1, true, 'Your clock bids', 'The clock’s bid'],
])('says who made the bid of seat %i, if the clock did is %s', (seat, auto, standing, called) => {
  expect(bidderWords(audience(), { seat, auto }).join('')).toBe(standing);
  expect(bidOwnerWords(audience(), { seat, auto }).join('')).toBe(called);
});

test('a winner is never out', () => {
  const endings = [endingWords(audience(), 0, 1), endingWords(audience(), 0, 2), endingWords(audience(true), 0, 1)];
  expect(endings).toEqual(['First by default', 'Out', 'Safe']);
});
