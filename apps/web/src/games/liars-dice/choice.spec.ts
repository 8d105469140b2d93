import { legalBids } from '@bluffhouse/liars-dice';
import fc from 'fast-check';
import { choiceOf } from './choice';

const position = (bid, { hand = [2, 2, 5], dice = [3, 3], doubles = false } = {}) => ({
  options: { wildOnes: false, straightsWild: false, doubles },
  state: { dice, hand, toAct: 0, bid: bid && { seat: 1, ...bid } },
});

test('starts at the lowest raise on the face held most', () => {
  expect(choiceOf(position(null), {}).bid).toEqual({ quantity: 1, face: 2 });
  expect(choiceOf(position({ quantity: 2, face: 4 }), {}).bid).toEqual({ quantity: 3, face: 2 });
});

test('near the top only higher faces are left, and at the top no bid is', () => {
  expect(choiceOf(position({ quantity: 6, face: 4 }), { face: 2 })).toMatchObject({
    faces: [5, 6],
    bid: { quantity: 6, face: 5 },
  });
  expect(choiceOf(position({ quantity: 6, face: 6 }), {}).bid).toBeNull();
});

test('offers every legal bid, and no other', () => {
  const claim = (most) =>
    fc.record({ quantity: fc.integer({ min: 1, max: most }), face: fc.integer({ min: 1, max: 6 }) });
  fc.assert(
    fc.property(fc.option(claim(6)), claim(14), fc.boolean(), (standing, wish, doubles) => {
      const table = position(standing, { doubles });
      const legal = legalBids(table);
      const { bid } = choiceOf(table, wish);
      if (legal.some(({ quantity, face }) => quantity === wish.quantity && face === wish.face))
        expect(bid).toEqual(wish);
      else if (legal.length > 0) expect(legal).toContainEqual(bid);
      else expect(bid).toBeNull();
    }),
    { seed: 1, numRuns: 500 },
  );
});
