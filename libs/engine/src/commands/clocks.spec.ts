import fc from 'fast-check';
import { countdown } from '../../test/countdown.js';
import { playerId, refusalOf, TestTable } from '../../test/index.js';
import { dueBotSeats } from '../bots.js';
import { dueCommand, IDLE_CLOSE_MS } from '../clock.js';
import { hasEnded } from '../table.js';

const started = (options = {}) => TestTable.started(countdown(), { options });
const secondsLeft = ({ table, now }) => table.deadline && (Date.parse(table.deadline) - now) / 1000;
const codeOf = (action) => refusalOf(action)?.code;
const CLOCK = { kind: 'clock' } as const;

describe('the clock', () => {
  it('starts again with each turn, allows for a reveal, and is in the log', () => {
    const test = started();
    test.now += 10_000;
    test.move(0, 'Take');
    expect(secondsLeft(test)).toBe(30);
    test.move(1, 'Take');
    expect(secondsLeft(test)).toBe(35);
    expect(test.replayed()!.deadline).toBe(test.table.deadline);
  });

  it('fires once, and never early', () => {
    const test = started();
    const expiry = { type: 'ExpireClock', deadline: test.table.deadline };
    expect(test.send(CLOCK, expiry)).toEqual([]);
    test.now += 30_000;
    expect(test.send(CLOCK, expiry).map(({ type }) => type)).toEqual(['ClockExpired', 'Took']);
    expect(test.send(CLOCK, expiry)).toEqual([]);
  });

  it('marks a player away after three missed clocks running, but not if they moved in between', () => {
    const test = started();
    const missOne = () => [test.runClock(), test.move(1, 'Take')];
    [missOne, missOne, () => [test.move(0, 'Take'), test.move(1, 'Take')], missOne, missOne].forEach((step) => step());
    expect(test.view(0).seats[0].away).toBe(null);
    missOne();
    expect(test.view(0)).toMatchObject({ host: 1, seats: [{ away: 'idle' }, { away: null }] });
  });

  it('pauses, resumes with what was left, and takes added time', () => {
    const test = started();
    test.now += 10_000;
    test.send(0, { type: 'PauseClock' });
    expect(test.view(1)).toMatchObject({ paused: true, deadline: null });
    test.now += 600_000;
    test.send(0, { type: 'ResumeClock' });
    expect(secondsLeft(test)).toBe(20);
    test.move(0, 'AddTime', { seconds: 45 });
    expect(secondsLeft(test)).toBe(65);
  });

  it('stays paused over a move, and then resumes in full', () => {
    const test = started();
    test.now += 10_000;
    test.send(0, { type: 'PauseClock' });
    test.move(0, 'Take');
    expect(secondsLeft(test)).toBe(null);
    test.send(0, { type: 'ResumeClock' });
    expect(secondsLeft(test)).toBe(30);
  });

  it('lets the host expire a decision that has waited a minute', () => {
    const test = started({ turnSeconds: 0 });
    test.move(0, 'Take');
    test.now += 59_999;
    expect(codeOf(() => test.move(0, 'ExpireDecision'))).toBe('too-soon');
    test.now += 1;
    expect(codeOf(() => test.move(1, 'ExpireDecision'))).toBe('not-host');
    test.move(0, 'ExpireDecision');
    expect(test.view(0).waitingFor).toEqual([0]);
  });

  it.each([
    ['on time', 30, -5, 'ExpireClock'],
    ['long after a restart', 30, 5, 'ExpireClock'],
    ['just after a restart', 30, 25, 'ExtendClock'],
    ['while no server was up', 90, 90, 'ExtendClock'],
    ['unnoticed', 40, -5, 'ExtendClock'],
  ])('that runs out %s', (_, now, upSince, type) => {
    const test = started();
    expect(dueCommand(test.table, test.now + now * 1000, test.now + upSince * 1000)?.type).toBe(type);
  });

  it('gives fresh time after an outage', () => {
    const test = started();
    test.now += 90_000;
    test.send(CLOCK, { ...dueCommand(test.table, test.now, test.now)! });
    expect([secondsLeft(test), test.table.progress.turn]).toEqual([30, 1]);
  });

  it('closes a table after 30 idle minutes, not counting an outage', () => {
    const test = started({ turnSeconds: 0 });
    const later = test.now + IDLE_CLOSE_MS;
    expect([dueCommand(test.table, later - 1, 0), dueCommand(test.table, later, test.now + 1)]).toEqual([null, null]);
    test.runClock();
    expect(test.view(0)).toMatchObject({ status: 'closed', closedReason: 'idle' });
  });
});

it('whatever people did, a table that they fall silent at ends by itself, and replays to the same state', () => {
  const player = fc.nat(3);
  const command = fc.oneof(
    fc
      .constantFrom('StartGame', 'LeaveGame', 'ReturnToSeat', 'AddBot', 'PauseClock', 'ResumeClock')
      .map((type) => ({ type })),
    fc.constantFrom(
      { type: 'Take', turn: 0 },
      { type: 'ExpireDecision', turn: 0 },
      { type: 'AddTime', turn: 0, seconds: 9 },
    ),
    player.map((target) => ({ type: 'RemovePlayer', playerId: playerId(target) })),
  );
  const script = fc.array(fc.tuple(player, command), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(script, fc.constantFrom('plain', null), fc.constantFrom(0, 30), (steps, standIn, turnSeconds) => {
      const test = TestTable.lobby(countdown(standIn), { players: 3, options: { turnSeconds, points: 20 } });
      for (const [sender, step] of steps) {
        test.now += 20_000;
        refusalOf(() => test.send(sender, 'turn' in step ? { ...step, turn: test.table.progress.turn } : step));
      }
      for (let step = 0; step < 100 && !hasEnded(test.table); step++) {
        const [bot] = dueBotSeats(test.table);
        if (bot === undefined) test.runClock();
        else test.playAsBot(bot, Math.random);
      }
      expect(hasEnded(test.table)).toBe(true);
      expect(test.replayed()).toEqual(test.table);
    }),
    { seed: 1, numRuns: 300 },
  );
});
