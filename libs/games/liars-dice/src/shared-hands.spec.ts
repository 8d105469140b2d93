import { discountFor, NO_SUMS, oneIn, sharedHandsIn, strengthOf, sumsOfMove } from '@bluffhouse/engine';
import { playerId, STAFF, TestTable } from '@bluffhouse/engine/testing';
import { deal, parseHands, play, position, reroll } from '../test/positions.js';
import { FACES, liarsDice } from './index.js';
import { fitOf } from './shared-hands.js';

const BASE = { wildOnes: false, straightsWild: false, doubles: false };
const EVERY_COUNTING = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  wildOnes: Boolean(bits & 1),
  straightsWild: Boolean(bits & 2),
  doubles: Boolean(bits & 4),
}));

/** Every roll of so many dice, gathered by the faces that it shows. It shares no code with the odds under test. */
function everyRoll(size: number) {
  let rolls: number[][] = [[]];
  for (let die = 0; die < size; die++) rolls = rolls.flatMap((roll) => FACES.map((face) => [...roll, face]));
  const kinds = new Map<string, { hand: number[]; chance: number }>();
  for (const hand of rolls) {
    const key = [...hand].sort().join();
    kinds.set(key, { hand, chance: (kinds.get(key)?.chance ?? 0) + 1 / rolls.length });
  }
  return [...kinds.values()];
}

const ratioOf = (face: number, hands: string, rules = {}) => {
  const [own, other] = parseHands(hands);
  return fitOf({ quantity: 1, face }, own, other, { ...BASE, ...rules }).ratio;
};

describe("an opening bid's fit to another hand", () => {
  const rollsBySize = [1, 2, 3, 4, 5].map(everyRoll);

  it.each(EVERY_COUNTING)('has a mean of 1 over every roll, whatever is held and named, with %j', (rules) => {
    for (const rolls of rollsBySize) {
      for (const own of parseHands('6 / 2 3 4 / 1 1 4 4 4')) {
        for (const face of FACES) {
          const fits = rolls.map(({ hand, chance }) => ({ chance, ...fitOf({ quantity: 1, face }, own, hand, rules) }));
          const meanOf = (value) => fits.reduce((total, { chance, ratio }) => total + chance * value(ratio), 0);
          expect(meanOf((ratio) => ratio)).toBeCloseTo(1, 10);
          // As stored, rounding may only lower it.
          const stored = NO_SUMS.map((_, guess) => meanOf((ratio) => 10 ** (sumsOfMove(ratio)[guess] / 10_000)));
          expect(stored.filter((mean) => mean > 1 + 1e-12 || mean < 0.999)).toEqual([]);
        }
      }
    }
  });

  it("is high for a face that only the other hand explains, and says little of the bidder's own best face", () => {
    expect(ratioOf(5, '1 2 2 3 4 / 5 5 5 6 1')).toBeGreaterThan(10);
    expect(ratioOf(2, '1 2 2 3 4 / 5 5 5 6 1')).toBeLessThan(0.5);
    expect(ratioOf(2, '2 2 2 2 4 / 2 2 5 6 1')).toBeCloseTo(1, 0);
  });

  it('gives no weight to dice that count as every face, and more to a pair under doubles', () => {
    expect(ratioOf(5, '6 / 1 1 1 1 1', { wildOnes: true })).toBeLessThan(1);
    expect(ratioOf(5, '6 / 4 5', { straightsWild: true })).toBe(ratioOf(5, '6 / 1 2', { straightsWild: true }));
    expect(ratioOf(5, '6 6 / 5 5', { doubles: true })).toBeGreaterThan(ratioOf(5, '6 6 / 5 5'));
  });
});

describe('the evidence of a game', () => {
  const HANDS = '1 2 2 3 4 / 5 5 5 6 1 / 1 2 3 4 6';
  const NOTHING = { moves: 0, sums: NO_SUMS, telling: [] };
  const MISSED = { moves: 0, sums: sumsOfMove(0), telling: [] };
  const evidenceOf = (test: TestTable) => sharedHandsIn(test.events, () => liarsDice);
  /** What `mover`'s openings say of `other`'s hand. */
  function sideOf(test: TestTable, mover: number, other: number) {
    const ids = [playerId(mover), playerId(other)];
    const { playerIds, sides } = evidenceOf(test).find((pair) => ids.every((id) => pair.playerIds.includes(id)))!;
    return sides[playerIds.indexOf(ids[0])];
  }

  it('weighs the opening bid against each other hand, and no later bid', () => {
    const test = play(position(HANDS, { roundLimit: 1 }), '3x5', '4x5', '5x5', 'bluff');
    expect(evidenceOf(test)).toHaveLength(3);
    expect(sideOf(test, 0, 1)).toMatchObject({
      moves: 1,
      sums: sumsOfMove(ratioOf(5, HANDS)),
      telling: [{ round: 1, detail: { quantity: 3, face: 5, own: 0, other: 3 } }],
    });
    expect(sideOf(test, 0, 2)).toMatchObject({ moves: 1, telling: [] });
    expect([sideOf(test, 1, 0), sideOf(test, 2, 1)]).toEqual([NOTHING, NOTHING]);
  });

  it('is not changed by what the holder of a hand does on seeing it: leaving, or having the game ended', () => {
    const test = position(HANDS);
    test.send(1, { type: 'LeaveGame' });
    play(test, '3x5').send(STAFF, { type: 'EndGame' });
    expect(sideOf(test, 0, 1).sums).toEqual(sumsOfMove(ratioOf(5, HANDS)));
  });

  it.each<[string, (test: TestTable) => unknown]>([
    ['the clock', (test) => test.runClock()],
    [
      'the host running the clock out',
      (test) => {
        test.now += 120_000;
        test.move(0, 'ExpireDecision');
      },
    ],
    [
      'a stand-in',
      (test) => {
        test.send(0, { type: 'LeaveGame' });
        test.playAsBot(0, () => 0.5);
      },
    ],
    ['the end of the game', (test) => test.send(STAFF, { type: 'EndGame' })],
  ])('counts an opening that was lost to %s in favour of the pair', (_, prevent) => {
    const test = position('1 2 / 2 2 2 2 2');
    prevent(test);
    expect(sideOf(test, 0, 1)).toEqual(MISSED);
  });

  it('leaves out bots, and the rounds that a stand-in was dealt', () => {
    let test = TestTable.lobby(liarsDice, { players: 2 });
    test.send(0, { type: 'AddBot' });
    test.send(0, { type: 'StartGame' });
    test = reroll(test, () => ({ hands: parseHands('2 2 / 2 2 / 2 2'), opener: 0 }));
    play(test, '1x2', '1x6').send(1, { type: 'LeaveGame' });
    test.send({ kind: 'bot', seat: 2 }, { type: 'CallBluff', turn: test.table.progress.turn });
    expect(test.table.progress).toMatchObject({ round: 2, waitingFor: [1] });
    test.playAsBot(1, () => 0.5);
    expect(evidenceOf(test)).toHaveLength(1);
    expect([sideOf(test, 0, 1).moves, sideOf(test, 1, 0)]).toEqual([1, NOTHING]);
  });

  it('gives each holder of a handed-over seat their own rounds', () => {
    let test = play(position('2 2 / 3 3'), '1x3', '1x6', 'bluff');
    test.now += 60_000;
    test.facts.connected.add(playerId(5));
    test.send(0, { type: 'HandOverSeat', seat: 1, playerId: playerId(5) });
    // The newcomer opens a hand that another was dealt, loses, and then opens one of their own.
    test = play(deal(test, '2 2 / 3 3'), '1x6', 'bluff');
    test = play(deal(test, '2 2 / 3'), '1x2');
    expect(sideOf(test, 1, 0)).toEqual(MISSED);
    expect(sideOf(test, 5, 0)).toMatchObject({ moves: 1, telling: [{ round: 3 }] });
    expect([sideOf(test, 0, 1).moves, sideOf(test, 0, 5).moves]).toEqual([1, 0]);
  });
});

it('shares out no more than the whole bound among the sets of games that may be left out', () => {
  // Each set weighs the product of its games' weights, so all sets together weigh the product of one plus each.
  let all = 1;
  for (let game = 1; game <= 10_000; game++) all *= 1 + 10 ** (-discountFor(game - 1, 1) / 10_000);
  const product = 1e9;
  const sums = NO_SUMS.map(() => 90_000);
  expect(all * oneIn(strengthOf(sums, 0))).toBeLessThanOrEqual(product);
  expect(oneIn(strengthOf(sums, 0))).toBeGreaterThan(0.98 * product);
});
