import { play, position, ranksOf, stateOf } from '../../test/positions.js';

const table = (options = {}) => position('4 4 / 4 3 / 2 2', { maxStake: 10, ...options });

it.each([
  ['the caller pays the last bidder', ['1x4 $7', '3x4', 'bluff'], [0, 7, -7]],
  ['the last bidder pays the caller', ['1x4 $7', '4x4', 'bluff'], [0, -7, 7]],
  ['a wrong spot on pays the bidder', ['1x4 $10', 'spot on'], [10, -10, 0]],
  ['a right spot on moves nothing', ['3x4 $7', 'spot on'], [0, 0, 0]],
  ['a stake of 0 moves nothing', ['1x4 $0', 'bluff'], [0, 0, 0]],
  ['no stake moves nothing', ['1x4', 'bluff'], [0, 0, 0]],
])('%s', (_, moves, balances) => {
  expect(stateOf(play(table(), ...moves))).toMatchObject({ balances, stake: 0 });
  expect(stateOf(play(table({ snyd: true }), ...moves)).balances).toEqual(balances);
});

it('shows the stake through the raises', () => {
  expect(stateOf(play(table(), '1x4 $7', '2x4'), 2).stake).toBe(7);
});

it('does not let chips decide the game', () => {
  expect(ranksOf(play(table({ roundLimit: 1 }), '1x4 $7', 'bluff'))).toEqual([1, 3, 1]);
});
