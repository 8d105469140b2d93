import { SPECTATOR } from '@bluffhouse/engine/testing';
import { position } from '../test/positions.js';
import { chanceBidHolds, chanceSpotOn, FACES, possibleCounts } from './index.js';

const HANDS = '4 4 1 2 6 / 4 4 3 3 5';

it('gives the textbook odds', () => {
  const view = position(HANDS).view(0);
  expect(chanceBidHolds(view, { quantity: 3, face: 4 })).toBeCloseTo(1 - (5 / 6) ** 5, 12);
  expect(chanceSpotOn(view, { quantity: 2, face: 4 })).toBeCloseTo((5 / 6) ** 5, 12);
  const wild = position(HANDS, { wildOnes: true }).view(0);
  expect(chanceBidHolds(wild, { quantity: 4, face: 4 })).toBeCloseTo(1 - (2 / 3) ** 5, 12);
});

it('is exactly 1 for what the hand proves, and exactly 0 for what it rules out', () => {
  const view = position(HANDS).view(0);
  expect(chanceBidHolds(view, { quantity: 2, face: 4 })).toBe(1);
  expect(chanceBidHolds(view, { quantity: 8, face: 4 })).toBe(0);
});

it('takes every die as unknown for a spectator', () => {
  expect(chanceBidHolds(position(HANDS).view(SPECTATOR), { quantity: 1, face: 4 })).toBeCloseTo(1 - (5 / 6) ** 10, 12);
});

const RULES = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  wildOnes: Boolean(bits & 1),
  straightsWild: Boolean(bits & 2),
  doubles: Boolean(bits & 4),
}));
const rolls = (dice) => (dice === 0 ? [[]] : rolls(dice - 1).flatMap((roll) => FACES.map((face) => [...roll, face])));

it.each(RULES)('agrees with counting every roll of the hidden dice, under %j', (rules) => {
  const view = position('3 3 1 / 2 2 2 / - / 2 2', rules).view(0);
  for (const face of [1, 3]) {
    const counts = rolls(5).map((roll) => possibleCounts([[3, 3, 1], roll.slice(0, 3), roll.slice(3)], face, rules));
    const share = (test) => counts.filter(test).length / counts.length;
    for (let quantity = 1; quantity <= 16; quantity++) {
      expect(chanceBidHolds(view, { quantity, face })).toBeCloseTo(
        share((each) => each.at(-1) >= quantity),
        12,
      );
      expect(chanceSpotOn(view, { quantity, face })).toBeCloseTo(
        share((each) => each.includes(quantity)),
        12,
      );
    }
  }
});
