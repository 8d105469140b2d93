import { SPECTATOR, TestTable } from '@bluffhouse/engine/testing';
import { loseGame, stateOf } from '../test/positions.js';
import { liarsDice } from './index.js';

const started = (players, options = {}, seed = 1) => TestTable.started(liarsDice, { players, options, seed });

/** Starts the table's next game, with these players in this order of seats. */
function again(test, [host, ...guests], change = {}) {
  const next = test.rematch(host, change);
  for (const guest of guests) next.join(guest);
  next.send(host, { type: 'StartGame' });
  return next;
}

describe('the gold cup', () => {
  it('goes to the champion, who opens the rematch from whichever seat', () => {
    const wonByPlayer1 = () => loseGame(started(2), 0);
    expect(stateOf(again(wonByPlayer1(), [0, 1, 2]), SPECTATOR)).toMatchObject({ goldCup: 1, toAct: 1 });
    expect(stateOf(again(wonByPlayer1(), [0, 2, 1]))).toMatchObject({ goldCup: 2, toAct: 2 });
    expect(stateOf(again(wonByPlayer1(), [1, 0, 2]))).toMatchObject({ goldCup: 0, toAct: 0 });
  });

  it('goes to nobody if the win was shared or the champion has gone', () => {
    expect(stateOf(again(loseGame(started(3, { roundLimit: 1 }), 0), [0, 1, 2])).goldCup).toBeNull();
    expect(stateOf(again(loseGame(started(2), 0), [0, 2])).goldCup).toBeNull();
  });

  it('is absent from a first game, which any seat may open', () => {
    const states = Array.from({ length: 30 }, (_, seed) => stateOf(started(3, {}, seed)));
    expect(new Set(states.map((state) => state.goldCup))).toEqual(new Set([null]));
    expect(new Set(states.map((state) => state.toAct))).toEqual(new Set([0, 1, 2]));
  });
});

describe('"buys the round"', () => {
  const badges = (test) => stateOf(test).buysTheRound;
  const player2LastOnce = (options = { snyd: true }) => loseGame(started(3, { roundLimit: 1, ...options }), 2);
  const player2LastTwice = () => loseGame(again(player2LastOnce(), [0, 2, 1]), 1);

  it('is earned by being sole last twice running, from whichever seat', () => {
    expect(badges(player2LastOnce())).toEqual([]);
    expect(badges(again(player2LastOnce(), [0, 2, 1]))).toEqual([]);
    expect(badges(player2LastTwice())).toEqual([1]);
  });

  it('is worn through the rematch, and kept only by losing again', () => {
    const third = again(player2LastTwice(), [2, 0, 1]);
    expect(badges(third)).toEqual([0]);
    expect(badges(loseGame(third, 0))).toEqual([0]);
    expect(badges(loseGame(third, 1))).toEqual([]);
  });

  it('is not earned by a different loser, or a shared last place', () => {
    expect(badges(loseGame(again(player2LastOnce(), [0, 1, 2]), 1))).toEqual([]);
    const shared = again(player2LastOnce(), [0, 1, 2]);
    shared.send(2, { type: 'LeaveGame' });
    shared.send(1, { type: 'LeaveGame' });
    while (shared.table.status === 'playing') shared.playAsBot(shared.table.progress.waitingFor[0], () => 0.5);
    expect(shared.table.ranks).toEqual([1, 2, 2]);
    expect(badges(shared)).toEqual([]);
  });

  it('needs both games to be Snyd', () => {
    const second = (first, snyd) => loseGame(again(first, [0, 1, 2], { options: { snyd } }), 2);
    expect(badges(second(player2LastOnce({ snyd: false }), true))).toEqual([]);
    expect(badges(second(player2LastOnce(), false))).toEqual([]);
  });

  it('needs them to follow one another, with no other game between', () => {
    const other = { game: { ...liarsDice, id: 'other' }, options: { roundLimit: 1 } };
    const between = loseGame(again(player2LastOnce(), [0, 1, 2], other), 2);
    const third = again(between, [0, 1, 2], { game: liarsDice, options: { snyd: true } });
    expect(badges(loseGame(third, 2))).toEqual([]);
  });
});
