import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { countdown } from '../../test/countdown.js';
import { playerId, refusalOf, SPECTATOR, TestTable } from '../../test/index.js';
import { dueBotSeats } from '../bots.js';
import { HOLD_MS } from '../grace.js';

const started = (players = 3, options = {}, standIn?) => TestTable.started(countdown(standIn), { players, options });
const codeOf = (action) => refusalOf(action)?.code;
const ranks = (test) => test.view(SPECTATOR).seats.map((seat) => seat.rank);
const LEAVE = { type: 'LeaveGame' };

describe('leaving during play', () => {
  it('gives the seat to a bot and the host to the next player, until the seat is taken back', () => {
    const test = started();
    test.send(0, LEAVE);
    expect(test.view(0)).toMatchObject({ you: 0, host: 1, seats: [{ away: 'left', bot: null }, {}, {}] });
    expect(dueBotSeats(test.table)).toEqual([0]);
    expect(codeOf(() => test.move(0, 'Take'))).toBe('seat-away');

    test.send(0, { type: 'ReturnToSeat' });
    expect(codeOf(() => test.send({ kind: 'bot', seat: 0 }, { type: 'Take', turn: 1 }))).toBe('seat-taken-back');
    expect(test.move(0, 'Take')).toHaveLength(1);
  });

  it('ranks last whoever is away at the end, however well their bot played', () => {
    const test = started(3, { points: 2 });
    test.send(0, LEAVE);
    test.playAsBot(0, Math.random);
    test.move(1, 'Take');
    expect(test.view(1).state.held).toEqual([1, 1, 0]);
    expect(ranks(test)).toEqual([3, 1, 2]);
  });

  it('makes a spectator of a removed player, for good', () => {
    const test = started();
    test.send(0, { type: 'RemovePlayer', playerId: playerId(1) });
    expect(test.view(1)).toMatchObject({ you: null, code: null });
    expect([codeOf(() => test.join(1)), codeOf(() => test.send(1, { type: 'ReturnToSeat' }))]).toEqual([
      'removed',
      'removed',
    ]);
  });

  it('holds a table that everyone has left, and then closes it without ranks', () => {
    const test = started(2, { turnSeconds: 0 });
    [0, 1].forEach((player) => test.send(player, LEAVE));
    expect(test.view(0)).toMatchObject({ hold: 'abandoned', deadline: new Date(test.now + HOLD_MS).toISOString() });
    expect(dueBotSeats(test.table)).toEqual([]);

    const rescued = test.fork();
    rescued.join(0);
    expect(rescued.view(0)).toMatchObject({ hold: null, deadline: null, host: 0 });

    test.runClock();
    expect(test.view(0)).toMatchObject({ status: 'closed', closedReason: 'abandoned' });
    expect(ranks(test)).toEqual([null, null]);
  });

  it('ends a game without stand-ins once too few are left, with the leaver last', () => {
    const test = started(2, {}, null);
    test.move(0, 'Take');
    test.send(0, LEAVE);
    expect(codeOf(() => test.move(1, 'Take'))).toBe('on-hold');
    test.runClock();
    expect(ranks(test)).toEqual([2, 1]);
  });
});

describe('handing a seat over', () => {
  const handOver = { type: 'HandOverSeat', seat: 1, playerId: playerId(7) };

  function lostCookie() {
    const test = started();
    test.now += OUT_OF_TOUCH_MS;
    test.facts.connected.add(playerId(7));
    return test;
  }

  it("moves a vanished guest's seat to someone who is watching", () => {
    const test = lostCookie();
    test.send(0, handOver);
    expect([test.view(7).you, test.view(1).you]).toEqual([1, null]);
  });

  it.each([
    ['is connected', (test) => test.facts.connected.add(playerId(1)), /a moment ago/],
    ['has just acted', (test) => (test.now -= 1), /a moment ago/],
    ['has an account', (test) => test.facts.registered.add(playerId(1)), /sign in again/],
    ['would be replaced by someone absent', (test) => test.facts.connected.clear(), /table open/],
  ])('is refused while the holder %s', (_, arrange, detail) => {
    const test = lostCookie();
    arrange(test);
    expect(refusalOf(() => test.send(0, handOver))?.detail).toMatch(detail);
  });

  it('never gives one player two seats', () => {
    const test = lostCookie();
    test.facts.connected.add(playerId(0));
    expect(refusalOf(() => test.send(0, { ...handOver, playerId: playerId(0) }))?.detail).toMatch(/had a seat/);
  });
});

describe('claiming the host', () => {
  it('works only once the host is out of touch', () => {
    const test = TestTable.lobby(countdown());
    expect(codeOf(() => test.send(1, { type: 'ClaimHost' }))).toBe('host-present');
    test.now += OUT_OF_TOUCH_MS;
    test.facts.connected.add(playerId(0));
    expect(codeOf(() => test.send(1, { type: 'ClaimHost' }))).toBe('host-present');
    test.facts.connected.clear();
    test.send(1, { type: 'ClaimHost' });
    expect(test.view(1).host).toBe(1);
  });
});
