import { SPECTATOR } from '@bluffhouse/engine/testing';
import { loseGame, loseRound, play, position, ranksOf, stateOf } from '../test/positions.js';

const [BIDDER, CALLER] = [0, 1];
const FOURS = '4 4 1 2 6 / 4 4 3 3 5';

describe('worked cases', () => {
  it.each([
    ['', FOURS, '4x4', 'bluff', [4], 'bid-held', CALLER],
    ['', FOURS, '5x4', 'bluff', [4], 'bid-failed', BIDDER],
    ['', FOURS, '4x4', 'spot on', [4], 'spot-on', null],
    ['', FOURS, '3x4', 'spot on', [4], 'not-spot-on', CALLER],
    ['wildOnes', FOURS, '5x4', 'bluff', [5], 'bid-held', CALLER],
    ['wildOnes', FOURS, '2x1', 'bluff', [1], 'bid-failed', BIDDER],
    ['straightsWild', '4 2 3 / 6 / 5 5', '4x6', 'bluff', [4], 'bid-held', CALLER],
    ['straightsWild wildOnes', '1 2 / 1 3', '3x5', 'spot on', [3], 'spot-on', null],
    ['doubles', '3 3 3 / 3 5', '6x3', 'bluff', [4, 6], 'bid-held', CALLER],
    ['doubles', '3 3 3 / 3 5', '5x3', 'spot on', [4, 6], 'not-spot-on', CALLER],
    ['doubles wildOnes', '3 1 1 / 2 2', '4x3', 'bluff', [3], 'bid-failed', BIDDER],
    // Beyond the rulebook's table.
    ['doubles', '3 3 3 / 3 5', '4x3', 'spot on', [4, 6], 'spot-on', null],
    ['doubles', '3 3 3 / 3 5', '6x3', 'spot on', [4, 6], 'spot-on', null],
    ['doubles', '3 3 3 / 3 5', '7x3', 'bluff', [4, 6], 'bid-failed', BIDDER],
    ['doubles', '3 3 3 3 / 3 3', '10x3', 'spot on', [6, 8, 10, 12], 'spot-on', null],
    ['doubles', '3 2 / 3 5', '3x3', 'bluff', [2], 'bid-failed', BIDDER],
    ['doubles wildOnes', '1 1 / 2 2', '4x1', 'bluff', [2, 4], 'bid-held', CALLER],
    ['straightsWild', '6 1 / 5 6 1', '1x3', 'bluff', [0], 'bid-failed', BIDDER],
    ['straightsWild', '2 / 2 3 3 5', '1x6', 'bluff', [0], 'bid-failed', BIDDER],
    ['straightsWild', '6 2 4 3 5 / 1 2 3 4 6', '6x1', 'spot on', [6], 'spot-on', null],
  ])('[%s] %s: %s, %s', (variations, hands, bid, call, counts, verdict, loser) => {
    const options = Object.fromEntries((variations.match(/\w+/g) ?? []).map((name) => [name, true]));
    const test = position(hands, options);
    const before = stateOf(test).dice;
    const after = stateOf(play(test, bid, call));
    expect(after.lastReveal).toMatchObject({ counts, verdict, loser });
    expect(after.dice).toEqual(before.map((count, seat) => (seat === loser ? count - 1 : count)));
  });
});

describe('the reveal', () => {
  it('says why each die counts, and all that followed', () => {
    const options = { wildOnes: true, straightsWild: true, doubles: true, maxStake: 5, penalty: 'Sing' };
    const test = play(position('3 1 3 6 3 / 5 / 2 1 3', options), '9x3 $4', 'bluff');
    expect(stateOf(test, SPECTATOR).lastReveal).toEqual({
      round: 1,
      hands: [[3, 1, 3, 6, 3], [5], [2, 1, 3]],
      bid: { seat: 0, quantity: 9, face: 3 },
      call: 'bluff',
      caller: 1,
      auto: false,
      autoBid: false,
      counted: [['pair', 'wild-one', 'pair', null, 'natural'], [null], ['straight', 'straight', 'straight']],
      counts: [7, 9],
      verdict: 'bid-held',
      loser: 1,
      gaveUp: [1],
      out: [1],
      payment: { from: 1, to: 0, chips: 4 },
      penalized: 1,
    });
  });

  it('comes in one append with the next roll, while a bid is one event', () => {
    const test = position(FOURS);
    const types = (events) => events.map((event) => `${event.type} ${event.metadata.round}`);
    expect(types(test.move(0, 'PlaceBid', { quantity: 1, face: 4 }))).toEqual(['BidPlaced 1']);
    expect(types(test.move(1, 'CallBluff'))).toEqual(['BluffCalled 1', 'RoundSettled 1', 'DiceRolled 2']);
    expect(test.view(1)).toMatchObject({ turn: 3, round: 2, state: { bid: null, bids: [], barrel: 1 } });
    expect(stateOf(test, 1).hand).toHaveLength(4);
  });

  it("adds to each seat's record, which the open round does not", () => {
    const test = play(position(FOURS), '1x5', '2x3', '3x6', '5x4');
    expect(stateOf(test).records[0].bids).toBe(0);
    expect(stateOf(play(test, 'bluff')).records).toEqual([
      { bids: 2, bluffs: 1, emptyHanded: 1, calls: 1, rightCalls: 1 },
      { bids: 2, bluffs: 1, emptyHanded: 0, calls: 0, rightCalls: 0 },
    ]);
  });
});

describe('who is next', () => {
  it.each([
    ['4x4', 'bluff', CALLER],
    ['5x4', 'bluff', BIDDER],
    ['4x4', 'spot on', CALLER],
    ['3x4', 'spot on', CALLER],
  ])('after %s, %s is the loser, or else the caller', (bid, call, opener) => {
    expect(stateOf(play(position(FOURS), bid, call)).toAct).toBe(opener);
  });

  it('skips seats without dice, wrapping round', () => {
    expect(stateOf(play(position('2 / - / 3 / -'), '1x2')).toAct).toBe(2);
    expect(stateOf(play(position('2 / - / 3 / -'), '1x2', '1x3')).toAct).toBe(0);
  });

  it('is the next seat with dice when the loser has none left', () => {
    expect(stateOf(loseRound(position('2 2 / 2 / - / 2 2'), 1)).toAct).toBe(3);
    expect(stateOf(loseRound(position('2 2 / 2 2 / 2'), 2)).toAct).toBe(0);
  });
});

describe('the end', () => {
  it('ranks players by how long they lasted', () => {
    const test = [2, 0, 3].reduce(loseRound, position('2 / 2 / 2 / 2'));
    expect(ranksOf(test)).toEqual([3, 1, 4, 2]);
    expect(test.view(1)).toMatchObject({ status: 'finished', round: 3, state: { toAct: null, hand: [], barrel: 3 } });
  });

  it('comes at the round limit, where most dice wins and equals share a rank', () => {
    const test = [3, 0].reduce(loseRound, position('2 2 2 / 2 2 / 2 / 2 / 2', { roundLimit: 2 }));
    expect(ranksOf(test)).toEqual([1, 1, 3, 5, 3]);
  });

  it('ranks a last die above one lost in the last round', () => {
    expect(ranksOf(loseRound(position('2 / 2 / 2', { roundLimit: 1 }), 1))).toEqual([1, 3, 1]);
  });

  it('counts a round that nobody lost towards the limit', () => {
    expect(ranksOf(play(position(FOURS, { roundLimit: 1 }), '4x4', 'spot on'))).toEqual([1, 1]);
  });

  it('does not hold it against a player that they left after going out', () => {
    const test = [2, 1].reduce(loseRound, position('2 / 2 / 2 / 2'));
    test.send(1, { type: 'LeaveGame' });
    expect(ranksOf(loseGame(test, 3))).toEqual([1, 3, 4, 2]);
  });
});
