import { decide } from '@bluffhouse/engine';
import { playerId, refusalOf } from '@bluffhouse/engine/testing';
import { play, position, stateOf } from '../test/positions.js';
import { FACES, legalBids, liarsDice } from './index.js';

const HANDS = '4 4 1 2 6 / 4 4 3 3 5';
const refusalAfter = (test, ...moves) => {
  play(test, ...moves.slice(0, -1));
  return refusalOf(() => play(test, moves.at(-1)));
};

describe.each([{}, { wildOnes: true }])('over four 4s, with %j', (options) => {
  it.each(['4x5', '4x6', '5x1', '5x4', '10x6'])('%s is a raise', (bid) => {
    const [quantity, face] = bid.split('x').map(Number);
    expect(stateOf(play(position(HANDS, options), '4x4', bid)).bid).toEqual({ seat: 1, quantity, face });
  });

  it.each(['4x3', '4x4', '4x1', '3x6', '11x1'])('%s is not', (bid) => {
    expect(refusalAfter(position(HANDS, options), '4x4', bid)).toMatchObject({ status: 409, code: 'illegal-bid' });
  });
});

describe('a refusal names its cause', () => {
  it.each([
    [{}, ['4x4', '1x3'], 'illegal-bid', 'A bid of one 3 does not beat four 4s.'],
    [{}, ['11x2'], 'illegal-bid', 'With 10 dice in play, a bid can name at most 10.'],
    [{ doubles: true }, ['20x2', '21x2'], 'illegal-bid', 'With 10 dice in play, a bid can name at most 20.'],
    [{}, ['10x6', '11x1'], 'illegal-bid', 'Nothing is higher than ten 6s.'],
    [{}, ['bluff'], 'no-bid', 'no bid to call'],
    [{}, ['spot on'], 'no-bid', 'no bid to call'],
    [{}, ['0x2'], 'invalid-request', 'quantity'],
    [{}, ['1x7'], 'invalid-request', 'face'],
    [{}, ['1x2 $1'], 'illegal-stake', 'without stakes'],
    [{ maxStake: 5 }, ['1x2 $6'], 'illegal-stake', 'at this table is 5'],
    [{ maxStake: 5 }, ['1x2 $-1'], 'invalid-request', 'stake'],
    [{ maxStake: 5 }, ['1x2', '1x3 $1'], 'illegal-stake', 'Only the opening bid'],
  ])('%j %j', (options, moves, code, cause) => {
    expect(refusalAfter(position(HANDS, options), ...moves)).toMatchObject({
      code,
      detail: expect.stringContaining(cause),
    });
  });

  it('to anyone who is not on turn', () => {
    const test = play(position('2 / 3 / 4 / -'), '1x2');
    expect(refusalOf(() => test.move(2, 'CallBluff'))).toMatchObject({ code: 'not-your-turn' });
    expect(refusalOf(() => test.move(0, 'PlaceBid', { quantity: 2, face: 2 }))).toMatchObject({
      code: 'not-your-turn',
    });
    expect(refusalOf(() => test.move(3, 'CallSpotOn'))?.detail).toContain('no dice left');
  });
});

it('offers only calls after the top bid, and nothing after the game', () => {
  expect(legalBids(play(position('2 / 3'), '2x4').view(1))).toEqual([
    { quantity: 2, face: 5 },
    { quantity: 2, face: 6 },
  ]);
  expect(legalBids(play(position('2 / 3'), '2x6').view(1))).toEqual([]);
  expect(legalBids(play(position('2 / 3'), '1x2', 'bluff').view(1))).toEqual([]);
});

describe('with one die each and spot on left aside', () => {
  const MOVES = [
    { type: 'CallBluff' },
    ...[1, 2, 3].flatMap((quantity) => FACES.map((face) => ({ type: 'PlaceBid', quantity, face }))),
  ];

  // Most of the moves tried are refused, and a stack trace for each would be most of the work.
  const { stackTraceLimit } = Error;
  beforeAll(() => void (Error.stackTraceLimit = 0));
  afterAll(() => void (Error.stackTraceLimit = stackTraceLimit));

  /** Tries every move, legal or not, at every position, and counts the games that end. */
  function countEndings(table) {
    if (table.status === 'finished') return 1;
    const { turn, waitingFor } = table.progress;
    const actor = { kind: 'player', playerId: playerId(waitingFor[0]) } as const;
    const context = { commandId: '', actor, now: 0, newId: () => '' };
    let endings = 0;
    for (const move of MOVES) {
      refusalOf(() => (endings += countEndings(decide(table, { ...move, turn }, context).table)));
    }
    return endings;
  }

  it('the engine takes exactly 4,095 sequences of bids and a call', () => {
    expect(countEndings(position('3 / 5').table)).toBe(4_095);
  });

  it("all 36 rolls give OpenSpiel's 147,420 terminal states", () => {
    const count = (state, higher) => {
      const seat = state.toAct;
      const after = (move) => liarsDice.decide(state, seat, move, {} as any).reduce(liarsDice.evolve, state);
      const called = state.bids.length > 0 && after({ type: 'CallBluff' }).over ? 1 : 0;
      return higher.reduce(
        (total, bid, index) => total + count(after({ type: 'PlaceBid', ...bid }), higher.slice(index + 1)),
        called,
      );
    };
    const rolls = FACES.flatMap((first) => FACES.map((second) => position(`${first} / ${second}`)));
    const counts = rolls.map((test) => count(test.table.state, legalBids(test.view(0))));
    expect(new Set(counts)).toEqual(new Set([4_095]));
    expect(counts.reduce((total, each) => total + each)).toBe(147_420);
  });
});
