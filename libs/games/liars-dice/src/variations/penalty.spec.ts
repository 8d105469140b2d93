import { loseRound, play, position, stateOf } from '../../test/positions.js';

const HANDS = '2 2 2 2 / 2 2 2 2 / 2 2 2 2';

it.each([false, true])("is tallied for each round's loser, with snyd %s", (snyd) => {
  const test = [1, 2, 1].reduce(loseRound, position(HANDS, { penalty: 'Sing', snyd }));
  expect(stateOf(test)).toMatchObject({ penalties: [0, 2, 1], lastReveal: { penalized: 1 } });
});

it('falls on nobody after a right spot on, or at a table without one', () => {
  const nobody = { penalties: [0, 0, 0], lastReveal: { penalized: null } };
  expect(stateOf(play(position(HANDS, { penalty: 'Sing' }), '12x2', 'spot on'))).toMatchObject(nobody);
  expect(stateOf(loseRound(position(HANDS), 1))).toMatchObject(nobody);
});
