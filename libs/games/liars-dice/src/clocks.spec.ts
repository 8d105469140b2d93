import { dueBotSeats, hasEnded } from '@bluffhouse/engine';
import { seededRandom, TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { anySetup, play, position, ranksOf, stateOf } from '../test/positions.js';
import { liarsDice } from './index.js';
import { EMPTY_RECORD } from './records.js';

const HANDS = '6 6 6 / 5 5 5 / 4 4 4';

function missClock(test) {
  test.runClock();
  return stateOf(test);
}

it('allows six seconds more after a reveal, and only then', () => {
  const test = position(HANDS, { turnSeconds: 20 });
  const secondsLeft = () => (Date.parse(test.view(0).deadline) - test.now) / 1000;
  const after = (move) => play(test, move) && secondsLeft();
  expect([secondsLeft(), after('1x6'), after('bluff'), after('1x6')]).toEqual([20, 20, 26, 20]);
});

describe('auto-move', () => {
  it('opens with one 2, whatever the hand', () => {
    const { bids, toAct, stake } = missClock(position(HANDS, { maxStake: 5 }));
    expect({ bids, toAct, stake }).toEqual({
      bids: [{ seat: 0, quantity: 1, face: 2, auto: true }],
      toAct: 1,
      stake: 0,
    });
  });

  it("is still known as the clock's when its bid is called, but not once it is raised", () => {
    const opened = () => {
      const test = position(HANDS);
      missClock(test);
      return test;
    };
    expect(stateOf(play(opened(), 'bluff')).lastReveal.autoBid).toBe(true);
    expect(stateOf(play(opened(), '1x3', 'bluff')).lastReveal.autoBid).toBe(false);
  });

  it('calls bluff, even on a bid that the hand proves, and the stake is paid', () => {
    expect(missClock(play(position(HANDS, { maxStake: 5 }), '2x5 $3'))).toMatchObject({
      dice: [3, 2, 3],
      balances: [3, -3, 0],
      lastReveal: { call: 'bluff', caller: 1, auto: true, loser: 1 },
    });
  });

  it("stays out of the player's record", () => {
    const test = position(HANDS);
    missClock(test);
    expect(missClock(test)).toMatchObject({ dice: [2, 3, 3], records: [EMPTY_RECORD, EMPTY_RECORD, EMPTY_RECORD] });
  });
});

describe('drop-die', () => {
  const table = (options = {}) => position(HANDS, { onTimeout: 'drop-die', ...options });

  it('loses the round without a call: hands are shown and no stake moves', () => {
    expect(missClock(play(table({ maxStake: 5, penalty: 'Sing' }), '9x6 $3'))).toMatchObject({
      dice: [3, 2, 3],
      toAct: 1,
      balances: [0, 0, 0],
      penalties: [0, 1, 0],
      lastReveal: {
        hands: [
          [6, 6, 6],
          [5, 5, 5],
          [4, 4, 4],
        ],
        call: 'timeout',
        verdict: 'timed-out',
        counts: [3],
        payment: null,
      },
    });
  });

  it('applies to an opener too', () => {
    expect(missClock(table())).toMatchObject({ dice: [2, 3, 3], lastReveal: { bid: null, counts: [], loser: 0 } });
  });

  it('frees the others of a die in Snyd', () => {
    expect(missClock(table({ snyd: true })).dice).toEqual([3, 2, 2]);
  });

  it('can end the game', () => {
    const test = position('2 / 3', { onTimeout: 'drop-die' });
    test.runClock();
    expect(ranksOf(test)).toEqual([2, 1]);
  });
});

it('ends by itself, whoever walks away or stays silent', () => {
  const habits = fc.array(fc.constantFrom('plays', 'silent', 'leaves'), { minLength: 8, maxLength: 8 });
  const endings = new Set();
  fc.assert(
    fc.property(anySetup, habits, fc.constantFrom(0, 30), (setup, habit, turnSeconds) => {
      const test = TestTable.started(liarsDice, { ...setup, options: { ...setup.options, turnSeconds } });
      const random = seededRandom(setup.seed);
      for (let step = 0; step < 2000 && !hasEnded(test.table); step++) {
        const [seat] = test.view(0).waitingFor;
        if (dueBotSeats(test.table).length > 0 || habit[seat] === 'plays') test.playAsBot(seat, random);
        else if (habit[seat] === 'leaves') test.send(seat, { type: 'LeaveGame' });
        else test.runClock();
      }
      expect(hasEnded(test.table)).toBe(true);
      endings.add(test.table.closedReason ?? 'finished');
    }),
    { seed: 1, numRuns: 60 },
  );
  expect(endings).toEqual(new Set(['finished', 'abandoned', 'idle']));
});
