import { conductIn, waitingFor } from '@bluffhouse/engine';
import { seededRandom, TestTable } from '@bluffhouse/engine/testing';
import { play, position } from '../test/positions.js';
import { liarsDice } from './index.js';

const conductOf = (test: TestTable) => conductIn(test.table, test.events);

/** What is said of each seat's worst move, in a game of one round. */
function longShots(hands: string, moves: string[], options = {}) {
  const test = play(position(hands, { roundLimit: 1, ...options }), ...moves);
  return conductOf(test).map(({ longShot }) => longShot && liarsDice.thrownGames!.describe(longShot.detail, 'Ann'));
}

describe('a move far against the odds', () => {
  it.each([
    [
      ['9x6', 'bluff'],
      ['Ann bid nine 6s. By their own dice, that had no chance.', null],
    ],
    [
      ['3x6', 'bluff'],
      ['Ann bid three 6s. By their own dice, that had a chance of 4% at most.', null],
    ],
    [
      ['2x6', 'bluff'],
      [null, null],
    ],
    [
      ['1x2', 'bluff'],
      [null, 'Ann called bluff on one 2. By their own dice, that had no chance.'],
    ],
    [
      ['1x2', 'spot on'],
      [null, 'Ann called spot on against one 2. By their own dice, that had no chance.'],
    ],
  ])('is judged from the mover’s own hand: %j', (moves, expected) => {
    expect(longShots('1 2 3 4 5 / 2 2 3 4 5', moves)).toEqual(expected);
  });

  it('follows the table’s rules', () => {
    expect(longShots('1 2 3 4 5 / 2 2 3 4 5', ['3x6', 'bluff'], { wildOnes: true })).toEqual([null, null]);
  });

  it('is not held against a cornered player, or for the clock’s move', () => {
    // Four 6s are as likely to be a bluff as exact, and five are unlikely, so no answer to them has an even chance.
    expect(longShots('1 2 3 4 5 / 6 6 6 1 2', ['4x6', '9x6', 'bluff'])[1]).toBeNull();
    expect(longShots('1 2 3 4 5 / 6 6 6 1 2', ['3x6', '9x6', 'bluff'])[1]).toMatch('bid nine 6s');
    const test = play(position('1 2 3 4 5 / 2 2 3 4 5', { roundLimit: 1 }), '1x2');
    test.runClock();
    expect(conductOf(test)[1]).toEqual({ longShot: null, walkedOutIn: null, figures: { moves: 0, longShots: 0 } });
  });

  it('is no habit of either kind of bot', () => {
    const signs = Array.from({ length: 12 }, (_, seed) => {
      const [test, random] = [TestTable.started(liarsDice, { seed }), seededRandom(seed)];
      while (test.table.status === 'playing') {
        const seat = waitingFor(test.table)[0]!;
        test.playAsBot(seat, random, liarsDice.bots.levels[seat]);
      }
      return conductOf(test).filter(({ longShot, walkedOutIn }) => longShot ?? walkedOutIn);
    });
    expect(signs.flat()).toEqual([]);
  });
});

describe('a walk-out', () => {
  it('is leaving for good, and names its round', () => {
    const test = play(position('1 2 3 4 5 / 2 2 3 4 5', { roundLimit: 2 }), '1x2', 'bluff');
    test.send(1, { type: 'LeaveGame' });
    const random = seededRandom(1);
    while (test.table.status === 'playing') test.playAsBot(waitingFor(test.table)[0]!, random);
    expect(conductOf(test).map(({ walkedOutIn }) => walkedOutIn)).toEqual([null, 2]);
  });

  it('is also letting the clock play, without ever being away', () => {
    const test = play(position('1 2 3 4 5 / 2 2 3 4 5', { roundLimit: 2, onTimeout: 'drop-die' }), '1x2');
    test.runClock();
    test.runClock();
    expect(test.table.result?.forfeited).toEqual([]);
    expect(conductOf(test).map(({ walkedOutIn }) => walkedOutIn)).toEqual([null, 2]);
  });
});
