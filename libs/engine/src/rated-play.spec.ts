import { HOST_TIME_MS, OUT_OF_TOUCH_MS, PLAYER_EXPIRY_MS, RULES_NOTICE_MS } from '@bluffhouse/contracts';
import { countdown } from '../test/countdown.js';
import { playerId, refusalOf, TestTable } from '../test/index.js';
import { audit, dueCommand, unratedReasons, waitingFor } from './index.js';

const START = { type: 'StartGame' };
const typesOf = (events) => events.map(({ type }) => type);

function lobby({ players = 2, options = {}, settings = {}, standIn = 'plain' } = {}) {
  const test = TestTable.lobby(countdown(standIn), { players: 1, options });
  test.send(0, { type: 'ChangeOptions', settings });
  for (let player = 1; player < players; player++) test.join(player);
  test.facts.registered = new Set([0, 1, 2, 3].map(playerId));
  return test;
}

function started(setup = {}) {
  const test = lobby(setup);
  test.send(0, START);
  return test;
}

/** The same game, as the first release would have begun it. */
const underFirstRules = (test: TestTable) =>
  test.fork((event) => {
    if (event.type !== 'GameStarted') return event;
    const data = { ...event.data, tableRulesVersion: undefined };
    return { ...event, data, metadata: { ...event.metadata, version: 1 } };
  });

function playOut(test: TestTable) {
  while (test.table.status === 'playing') {
    const [seat] = waitingFor(test.table);
    if (seat === undefined) test.runClock();
    else test.playAsBot(seat, Math.random);
  }
  return test.table.ranks;
}

const verdictOn = (test: TestTable) => audit(JSON.parse(JSON.stringify(test.events)), () => test.table.game).verdict;
const secondsLeft = (test: TestTable) => (Date.parse(test.view(0).deadline) - test.now) / 1000;
const remove = (test: TestTable, player: number) => test.send(0, { type: 'RemovePlayer', playerId: playerId(player) });

describe('what is rated', () => {
  const change = (fields) => (test) => test.send(0, { type: 'ChangeOptions', ...fields });
  const quickClock = change({ options: { turnSeconds: 2 } });
  const goPrivate = change({ settings: { visibility: 'private' } });
  const wait = (ms) => (test) => (test.now += ms);

  it.each([
    ['accounts alone', [], []],
    ['the setting off', [change({ settings: { rated: false } }), wait(RULES_NOTICE_MS)], ['switched-off']],
    ['a guest', [(test) => test.facts.registered.delete(playerId(1))], ['guest']],
    ['a bot', [(test) => test.send(0, { type: 'AddBot' })], ['bot']],
    ['a barred player', [(test) => (test.facts.barredFromRated = new Set([playerId(1)]))], ['barred']],
    ['rules just changed', [quickClock, wait(RULES_NOTICE_MS - 1)], ['rules-changed']],
    ['rules changed 10 s ago', [quickClock, wait(RULES_NOTICE_MS)], []],
    ['rules changed behind a quick switch to private', [goPrivate, quickClock], ['rules-changed']],
    [
      'ratings just switched on',
      [change({ settings: { rated: false } }), wait(60_000), change({ settings: { rated: true } })],
      ['rules-changed'],
    ],
    [
      'a change that is none, or only of the word filter',
      [change({ options: { turnSeconds: 30 }, settings: { wordFilter: true } })],
      [],
    ],
    [
      'rules changed with nobody else seated',
      [(test) => test.send(1, { type: 'LeaveGame' }), quickClock, (test) => test.join(1)],
      [],
    ],
  ])('at a public table with %s', (_, steps, reasons) => {
    const test = lobby({ settings: { visibility: 'public' } });
    for (const step of steps) step(test);
    expect(unratedReasons(test.table, test.facts, test.now)).toEqual(reasons);
    test.send(0, START);
    expect([test.table.rated, verdictOn(test)]).toEqual([reasons.length === 0, 'agrees']);
  });

  it('lets friends at a private table change the rules and start at once', () => {
    const test = lobby();
    quickClock(test);
    test.send(0, START);
    expect(test.table.rated).toBe(true);
  });

  it('fails the audit of a game that was marked rated against the rules, but not of one that began before them', () => {
    const test = lobby({ settings: { visibility: 'public' } });
    quickClock(test);
    test.send(0, START);
    const forged = test.fork((event) =>
      event.type === 'GameStarted' ? { ...event, data: { ...event.data, rated: true } } : event,
    );
    expect([verdictOn(forged), verdictOn(underFirstRules(forged))]).toEqual(['differs', 'agrees']);
  });
});

describe.each(['plain', null])('removing a player, with the stand-in %s', (standIn) => {
  /** The host is ahead, and stays so. */
  function leading() {
    const test = started({ options: { points: 5 }, standIn });
    test.move(0, 'Take');
    return test;
  }

  it("is the host's forfeit if they are in touch", () => {
    const test = leading();
    test.now += 10 * OUT_OF_TOUCH_MS;
    test.facts.connected.add(playerId(1));
    expect(typesOf(remove(test, 1))).toEqual(['HostForfeited', 'PlayerWentAway']);
    expect([playOut(test), verdictOn(test)]).toEqual([[2, 1], 'agrees']);
    expect(test.view(1).ratedPlay).toMatchObject({ forfeited: [0], shielded: [1] });
  });

  it('cannot be undone by walking out, so that the game is abandoned', () => {
    const test = leading();
    remove(test, 1);
    test.send(0, { type: 'LeaveGame' });
    expect([playOut(test), verdictOn(test)]).toEqual([[2, 1], 'agrees']);
  });

  it('costs nothing once they are out of touch', () => {
    const test = leading();
    test.now += OUT_OF_TOUCH_MS;
    expect(typesOf(remove(test, 1))).toEqual(['PlayerWentAway']);
    expect([playOut(test), verdictOn(test)]).toEqual([[1, 2], 'agrees']);
  });

  it('costs nothing in an unrated game, or in one of the first rules', () => {
    for (const test of [
      started({ options: { points: 5 }, settings: { rated: false }, standIn }),
      underFirstRules(leading()),
    ]) {
      remove(test, 1);
      expect([playOut(test), verdictOn(test), test.view(0).ratedPlay]).toEqual([[1, 2], 'agrees', null]);
    }
  });
});

it('ranks a removed seat as it finishes, which need not be first', () => {
  const test = started({ players: 3, options: { points: 5 } });
  remove(test, 2);
  expect(playOut(test)).toEqual([3, 1, 2]);
});

describe("the host's three minutes", () => {
  const [PAUSE, RESUME] = [{ type: 'PauseClock' }, { type: 'ResumeClock' }];

  it('end a pause by themselves, after which the clock runs regardless', () => {
    const test = started();
    test.now += 10_000;
    test.send(0, PAUSE);
    const pauseEndsAt = new Date(test.now + HOST_TIME_MS).toISOString();
    expect(test.view(1)).toMatchObject({ paused: true, deadline: null, ratedPlay: { pauseEndsAt } });
    expect(typesOf(test.runClock())).toEqual(['ClockResumed']);
    expect([test.now, test.view(1).paused, secondsLeft(test)]).toEqual([Date.parse(pauseEndsAt), false, 20]);
    expect([test.send(0, PAUSE), test.move(0, 'AddTime', { seconds: 30 })]).toEqual([[], []]);
    expect([typesOf(test.runClock()), verdictOn(test)]).toEqual([['ClockExpired', 'Took'], 'agrees']);
  });

  it('are shared by pauses and own time, and outlast a move made in a pause', () => {
    const test = started();
    test.move(0, 'AddTime', { seconds: 100 });
    test.send(0, PAUSE);
    test.now += 20_000;
    test.move(0, 'Take');
    expect(test.table.deadline).toBe(new Date(test.now + 60_000).toISOString());
    expect(refusalOf(() => test.move(0, 'AddTime', { seconds: 5 }))?.code).toBe('no-clock');
    test.now += 15_000;
    test.send(0, RESUME);
    test.move(0, 'AddTime', { seconds: 300 });
    expect([test.view(0).ratedPlay.hostTimeMs, secondsLeft(test)]).toEqual([45_000, 330]);
    test.move(1, 'Take');
    const before = secondsLeft(test);
    test.move(0, 'AddTime', { seconds: 300 });
    expect([secondsLeft(test) - before, test.view(0).ratedPlay.hostTimeMs, verdictOn(test)]).toEqual([45, 0, 'agrees']);
  });

  it('pay for the seconds that resuming adds, so that pausing again and again gains no more', () => {
    const test = started();
    const startedAt = test.now;
    for (let tries = 0; tries < 100 && test.table.progress.turn === 1; tries++) {
      test.now = Date.parse(test.table.deadline) - 1;
      if (test.send(0, PAUSE).length > 0) test.send(0, RESUME);
      else test.runClock();
    }
    expect(test.table.progress.turn).toBe(2);
    expect(test.now - startedAt).toBeLessThanOrEqual(30_000 + HOST_TIME_MS + 5000);
  });

  it('give a whole clock if the pause ran out in an outage', () => {
    const test = started();
    test.now += 29_000;
    test.send(0, PAUSE);
    test.now += 2 * HOST_TIME_MS;
    test.send({ kind: 'clock' }, dueCommand(test.table, test.now, test.now));
    expect([test.view(0).paused, secondsLeft(test), verdictOn(test)]).toEqual([false, 30, 'agrees']);
  });

  it('do not bind an unrated game, or one of the first rules', () => {
    for (const test of [started({ settings: { rated: false } }), underFirstRules(started())]) {
      test.move(0, 'AddTime', { seconds: 300 });
      expect(secondsLeft(test)).toBe(330);
      test.send(0, PAUSE);
      expect([typesOf(test.runClock()), verdictOn(test)]).toEqual([['GameClosed'], 'agrees']);
    }
  });
});

describe('leaving a table of two that waits for its players', () => {
  function leaveFor(test: TestTable, ms: number) {
    test.send(1, { type: 'LeaveGame' });
    const graceSeconds = secondsLeft(test);
    test.now += ms;
    test.send(1, { type: 'ReturnToSeat' });
    return [graceSeconds, secondsLeft(test)];
  }

  it('stops the clock where it was, and uses up the one grace period', () => {
    const test = started({ standIn: null });
    test.move(0, 'Take');
    test.now += 25_000;
    expect([leaveFor(test, 100_000), leaveFor(test, 15_000)]).toEqual([
      [120, 5],
      [20, 5],
    ]);
    expect([test.replayed(), verdictOn(test)]).toEqual([test.table, 'agrees']);
    test.send(1, { type: 'LeaveGame' });
    expect(secondsLeft(test)).toBe(5);
    expect(test.runClock()).toMatchObject([{ type: 'GameFinished', data: { ranks: [1, 2] } }]);
  });

  it('starts both afresh in a game under the first rules', () => {
    const test = underFirstRules(started({ standIn: null }));
    test.now += 25_000;
    expect([leaveFor(test, 100_000), leaveFor(test, 15_000)]).toEqual([
      [120, 30],
      [120, 30],
    ]);
    expect(verdictOn(test)).toBe('agrees');
  });
});

describe('with no clock', () => {
  const NO_CLOCK = { options: { turnSeconds: 0 } };
  const expire = (test) => refusalOf(() => test.move(1, 'ExpireDecision'))?.code;

  /** The table waits for a player who is not its host. */
  function pastTheHost(setup) {
    const test = started({ players: 3, ...setup });
    for (const player of [0, 1]) test.move(player, 'Take');
    return test;
  }

  it('any player may expire a decision after two minutes', () => {
    const test = pastTheHost(NO_CLOCK);
    test.now += PLAYER_EXPIRY_MS - 1;
    expect(expire(test)).toBe('too-soon');
    test.now += 1;
    expect(refusalOf(() => test.move(3, 'ExpireDecision'))?.code).toBe('not-seated');
    expect([expire(test), test.table.progress.turn, verdictOn(test)]).toEqual([undefined, 4, 'agrees']);
  });

  it('which stays for the host alone with a clock, in a pause, unrated, or under the first rules', () => {
    const paused = pastTheHost(NO_CLOCK);
    paused.send(0, { type: 'PauseClock' });
    const unrated = pastTheHost({ ...NO_CLOCK, settings: { rated: false } });
    for (const test of [
      pastTheHost({ options: { turnSeconds: 600 } }),
      paused,
      unrated,
      underFirstRules(started(NO_CLOCK)),
    ]) {
      test.now += PLAYER_EXPIRY_MS;
      expect(expire(test)).toBe('not-host');
    }
  });

  it('or after one minute if it waits for the host, rated or not, except in a pause that ends by itself', () => {
    const [paused, pausedUnrated] = [started(), started({ settings: { rated: false } })];
    for (const test of [paused, pausedUnrated]) test.send(0, { type: 'PauseClock' });
    const unrated = started({ ...NO_CLOCK, settings: { rated: false } });
    for (const test of [started(NO_CLOCK), started({ options: { turnSeconds: 600 } }), unrated, pausedUnrated]) {
      test.now += 59_999;
      expect([test.view(1).playerExpiryMs, expire(test)]).toEqual([60_000, 'too-soon']);
      test.now += 1;
      expect([expire(test), test.table.progress.turn, verdictOn(test)]).toEqual([undefined, 2, 'agrees']);
    }
    paused.now += 60_000;
    expect([paused.view(1).playerExpiryMs, expire(paused)]).toEqual([null, 'not-host']);
  });

  it('an idle table is forfeited by the one whom it waited for', () => {
    const test = started({ ...NO_CLOCK, players: 3 });
    for (const player of [0, 1, 2, 0]) test.move(player, 'Take');
    const old = underFirstRules(test);
    expect(test.runClock()).toMatchObject([{ type: 'GameFinished', data: { reason: 'idle', ranks: [1, 3, 2] } }]);
    expect([test.view(0).ratedPlay.idle, verdictOn(test)]).toEqual([[1], 'agrees']);
    expect([typesOf(old.runClock()), verdictOn(old)]).toEqual([['GameClosed'], 'agrees']);
  });

  it('an idle table that everyone forfeits has no winner', () => {
    const test = started(NO_CLOCK);
    test.send(1, { type: 'LeaveGame' });
    expect([typesOf(test.runClock()), test.table.ranks]).toEqual([['GameClosed'], null]);
  });
});

it('ranks a disqualified player below a leaver, except under the first rules', () => {
  const test = started({ options: { points: 3 } });
  test.send(1, { type: 'LeaveGame' });
  const ranks = [test, underFirstRules(test)].map((each) => {
    playOut(each);
    each.rule(1, { outcome: 'disqualify', seat: 0 });
    return [each.table.ranks, verdictOn(each)];
  });
  expect(ranks).toEqual([
    [[2, 1], 'agrees'],
    [[2, 2], 'agrees'],
  ]);
});
