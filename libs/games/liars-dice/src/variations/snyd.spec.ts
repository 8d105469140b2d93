import { loseRound, play, position, ranksOf, stateOf } from '../../test/positions.js';

const snyd = (hands, options = {}) => position(hands, { snyd: true, ...options });

it('takes a die from everyone but the loser, who opens', () => {
  expect(stateOf(loseRound(snyd('2 2 / 2 2 / 2 / -'), 1))).toMatchObject({
    dice: [1, 2, 0, 0],
    barrel: 2,
    toAct: 1,
    lastReveal: { loser: 1, gaveUp: [0, 2], out: [2] },
  });
});

it('takes none after a right spot on', () => {
  expect(stateOf(play(snyd('2 3 / 2 4'), '2x2', 'spot on'))).toMatchObject({ dice: [2, 2], barrel: 0, toAct: 1 });
});

it('ranks the first out first, together if they got out together, and the one left holding dice last', () => {
  expect(ranksOf([0, 0].reduce(loseRound, snyd('2 / 2 2 / 2 / 2')))).toEqual([4, 3, 1, 1]);
});

it('ranks fewer dice higher at the round limit', () => {
  const test = loseRound(snyd('2 2 2 / 2 2 2 / 2 / 2 2 / 2 2', { roundLimit: 1 }), 0);
  expect(ranksOf(test)).toEqual([5, 4, 1, 2, 2]);
});
