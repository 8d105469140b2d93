import { IDLE_HOST_MS, SEAT_HOLD_MS } from '@bluffhouse/contracts';
import { countdown } from '../../test/countdown.js';
import { playerId, refusalOf, TestTable } from '../../test/index.js';
import { audit, seatRefusal, wakeTime } from '../index.js';

const codeOf = (action) => refusalOf(action)?.code;
const ask = (test: TestTable, player: number) => test.send(player, { type: 'RequestSeat', code: 'TESTED' });
const withdraw = (test: TestTable, player: number) => test.send(player, { type: 'WithdrawSeatRequest' });
const set = (test: TestTable, settings: object) => test.send(0, { type: 'ChangeOptions', settings });
const names = (people) => people.map(({ name }) => name);
const verdictOn = (test: TestTable, earlier?: TestTable) =>
  audit(JSON.parse(JSON.stringify(test.events)), () => test.table.game, earlier?.events).verdict;

/** One move from its end. The game seats four. */
function playing(players: number, settings = {}) {
  const test = TestTable.lobby(countdown(), { players, options: { points: 1, turnSeconds: 0 } });
  set(test, settings);
  test.send(0, { type: 'StartGame' });
  return test;
}

describe('a table for accounts only', () => {
  it('turns a new guest away, and lets a seated one come back', () => {
    const test = TestTable.lobby(countdown());
    set(test, { accountsOnly: true });
    test.facts.registered.add(playerId(3));
    expect([codeOf(() => test.join(2)), codeOf(() => test.join(3))]).toEqual(['accounts-only', undefined]);
    test.send(0, { type: 'StartGame' });
    test.send(1, { type: 'LeaveGame' });
    test.join(1);
    expect([test.view(1).seats[1].away, codeOf(() => ask(test, 2))]).toEqual([null, 'accounts-only']);
    expect(verdictOn(test)).toBe('agrees');
  });

  it('hands a seat only to an account', () => {
    const test = playing(3, { accountsOnly: true });
    test.send(1, { type: 'LeaveGame' });
    test.facts.connected.add(playerId(5));
    const handOver = () => test.send(0, { type: 'HandOverSeat', seat: 1, playerId: playerId(5) });
    expect(codeOf(handOver)).toBe('cannot-hand-over');
    test.facts.registered.add(playerId(5));
    handOver();
    expect([test.view(5).you, verdictOn(test)]).toEqual([1, 'agrees']);
  });
});

describe('a latecomer', () => {
  it('asks for a seat, and the rematch expects them after those who stayed to the end', () => {
    const test = playing(3);
    for (const player of [5, 5, 6, 1]) ask(test, player);
    withdraw(test, 6);
    expect(names(test.view(0).seatRequests)).toEqual(['Player 5']);
    test.send(2, { type: 'LeaveGame' });
    test.move(0, 'Take');
    const next = test.rematch(0);
    expect(next.view(0).previousId).toBe(test.table.id);
    expect(names(next.view(0).lobby.expected)).toEqual(['Player 1', 'Player 5']);
    expect([codeOf(() => ask(test, 6)), withdraw(test, 5)]).toEqual(['rematch-offered', []]);

    next.join(1);
    next.send(1, { type: 'LeaveGame' });
    expect(names(next.view(0).lobby.expected)).toEqual(['Player 5']);
    expect([verdictOn(test), verdictOn(next, test)]).toEqual(['agrees', 'agrees']);
  });

  it('needs the code, must not have been removed, and cannot fill the log or keep an idle table open', () => {
    const test = playing(3);
    test.send(0, { type: 'RemovePlayer', playerId: playerId(2) });
    const closesAt = wakeTime(test.table, 0);
    test.now += 60_000;
    expect(codeOf(() => test.send(5, { type: 'RequestSeat', code: 'WRONG2' }))).toBe('wrong-code');
    expect([codeOf(() => ask(test, 2)), seatRefusal(test.table, playerId(2), test)?.code]).toEqual([
      'removed',
      'removed',
    ]);
    for (let time = 0; time < 3; time++) for (const send of [ask, withdraw]) send(test, 5);
    expect(codeOf(() => ask(test, 5))).toBe('too-many-seat-requests');
    for (let player = 10; player < 18; player++) ask(test, player);
    expect([codeOf(() => ask(test, 18)), wakeTime(test.table, 0)]).toEqual(['too-many-seat-requests', closesAt]);
  });
});

describe("a rematch's seats", () => {
  function rematchOf(visibility: string) {
    const test = playing(3, { visibility });
    test.move(0, 'Take');
    return test.rematch(0);
  }

  it('are held for its players for a minute, if it is public', () => {
    const next = rematchOf('public');
    expect(Date.parse(next.view(7).lobby.seatsHeldUntil)).toBe(next.now + SEAT_HOLD_MS);
    next.now += SEAT_HOLD_MS - 1;
    const joins = (players) => players.map((player) => codeOf(() => next.join(player)));
    expect(joins([7, 8, 2, 8])).toEqual([undefined, 'seat-unavailable', undefined, 'seat-unavailable']);
    next.now += 1;
    expect(joins([8, 1])).toEqual([undefined, 'table-full']);
  });

  it('are for whoever has the code, if it is private', () => {
    const next = rematchOf('private');
    for (const player of [7, 8, 9]) next.join(player);
    expect(next.view(9)).toMatchObject({ you: 3, lobby: { seatsHeldUntil: null } });
  });
});

describe('a lobby whose host has it open and does nothing', () => {
  function lobby(visibility: string) {
    const test = TestTable.lobby(countdown(), { players: 1 });
    set(test, { visibility });
    test.facts.connected = new Set([0, 1].map(playerId));
    test.now += 10 * IDLE_HOST_MS;
    test.join(1);
    return test;
  }
  const claimAfter = (test: TestTable, ms: number, player = 1) => {
    test.now += ms;
    return codeOf(() => test.send(player, { type: 'ClaimHost' }));
  };

  it('is taken over once it could have started for two minutes, and the new host has as long', () => {
    const test = lobby('public');
    expect(claimAfter(test, IDLE_HOST_MS - 1)).toBe('host-present');
    set(test, { wordFilter: true });
    expect(Date.parse(test.view(1).lobby.takeOverAt)).toBe(test.now + IDLE_HOST_MS);
    expect([claimAfter(test, IDLE_HOST_MS - 1), claimAfter(test, 1)]).toEqual(['host-present', undefined]);
    expect([claimAfter(test, 1, 0), test.view(1).host, verdictOn(test)]).toEqual(['host-present', 1, 'agrees']);
  });

  it('stays theirs if it is private', () => {
    expect(claimAfter(lobby('private'), IDLE_HOST_MS)).toBe('host-present');
  });
});
