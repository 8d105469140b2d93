import { chooseBotMove } from '@bluffhouse/engine';
import { seededRandom, TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { anySetup, play, position, randomGame, randomStep } from '../../test/positions.js';
import { liarsDice, possibleCounts } from '../index.js';
import { EMPTY_RECORD } from '../records.js';
import { Outlook } from './outlook.js';

/** What the bot on turn does over many throws of its own coin. */
function choices(level, test, tries = 20): any[] {
  const random = seededRandom(1);
  const [seat] = test.table.progress.waitingFor;
  return Array.from({ length: tries }, () => chooseBotMove(test.table, seat, test.lookups.readText, random, level));
}
const kinds = (moves) => [...new Set(moves.map((move) => move.type))];

describe.each(['casual', 'sharp'])('%s', (level) => {
  it('makes only legal moves, and never calls bluff on what its hand proves, among erratic players', () => {
    fc.assert(
      fc.property(anySetup, fc.nat(100), (setup, headStart) => {
        const test = randomGame(setup, headStart);
        const random = seededRandom(setup.seed);
        for (let step = 0; step < 20 && test.table.status === 'playing'; step++) {
          const [seat] = test.table.progress.waitingFor;
          const { state, options } = test.view(seat);
          if (random() < 0.3) randomStep(test, random);
          else if (test.playAsBot(seat, random, level)[0].type === 'BluffCalled') {
            expect(possibleCounts([state.hand], state.bid.face, options).at(-1)).toBeLessThan(state.bid.quantity);
          }
        }
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it.each([
    [{}, '2 / 6 6 6 6 6', '5x6'],
    [{ wildOnes: true }, '2 / 1 1 1 6 6', '5x6'],
    [{ straightsWild: true }, '2 / 1 2 3 4 5', '5x6'],
    [{ doubles: true }, '2 / 6 6 6 6 2', '8x6'],
  ])('does not doubt, with %j, what the hand in %s proves: %s', (options, hands, bid) => {
    expect(kinds(choices(level, play(position(hands, options), bid)))).not.toContain('CallBluff');
  });

  it('calls bluff on a bid that its hand rules out', () => {
    expect(kinds(choices(level, play(position('2 2 / 3 4 5'), '3x2')))).toEqual(['CallBluff']);
  });

  it('calls after the top bid', () => {
    expect(kinds(choices(level, play(position('2 2 / 6 6'), '4x6')))).toEqual(['CallBluff']);
  });

  it('calls spot on when that is the safest way out', () => {
    expect(kinds(choices(level, play(position('2 / 6 6 6 6 6'), '1x2', '2x6', '5x6')))).toEqual(['CallSpotOn']);
  });

  it('stakes on an opening bid only', () => {
    const test = position('2 2 2 / 3 3 3', { maxStake: 10 });
    expect(choices(level, test).some((move) => move.stake > 0)).toBe(true);
    expect(choices(level, play(test, '1x2')).map((move) => move.stake)).toEqual(Array(20).fill(undefined));
  });
});

it('casual opens on its best face, while sharp sometimes names one that it lacks', () => {
  const faces = (level) => new Set(choices(level, position('5 5 5 2 3 / 1 1 1 1 1'), 40).map((move) => move.face));
  expect(faces('casual')).toEqual(new Set([5]));
  expect([...faces('sharp')].filter((face) => [1, 4, 6].includes(face))).not.toEqual([]);
});

describe("sharp's belief in three 6s", () => {
  const belief = (moves, record = {}) => {
    const view = play(position('1 1 1 1 1 / 6 2 3 4 4'), ...moves).view(1);
    view.state.records[0] = { ...EMPTY_RECORD, ...record };
    return new Outlook(view).chanceHolds({ quantity: 3, face: 6 });
  };

  it("follows the opponent's bids in this round", () => {
    expect(belief(['1x6', '2x2', '2x6'])).toBeGreaterThan(belief(['1x5', '2x2', '2x6']));
    expect(belief(['1x5', '2x2', '2x6'])).toBeGreaterThan(belief(['1x5', '2x2', '2x5']));
  });

  it('is lower against someone who has been caught bluffing', () => {
    expect(belief(['2x6'], { bids: 12, emptyHanded: 6 })).toBeLessThan(belief(['2x6'], { bids: 12 }) - 0.15);
  });
});

it('sharp wins at least 65% of two-player games against casual', () => {
  const wins = Array.from({ length: 30 }, (_, seed) => {
    const test = TestTable.started(liarsDice, { seed });
    const random = seededRandom(seed);
    while (test.table.status === 'playing') {
      const [seat] = test.table.progress.waitingFor;
      test.playAsBot(seat, random, seat === seed % 2 ? 'sharp' : 'casual');
    }
    return test.table.ranks[seed % 2] === 1;
  });
  expect(wins.filter(Boolean).length / wins.length).toBeGreaterThanOrEqual(0.65);
});
