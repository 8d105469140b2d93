import { audit, digestOf, dueCommand, hasEnded, waitingFor } from '@bluffhouse/engine';
import { playerId, refusalOf, seededRandom, TestTable } from '@bluffhouse/engine/testing';
import { ALL_GAMES, findGame } from './catalog.js';

const DIRECTOR = 50;
const CLOCK = { kind: 'clock' } as const;
const codeOf = (action: () => unknown) => refusalOf(action)?.code;
const typesOf = (events: readonly { type: string }[]) => events.map(({ type }) => type);

function expectSound(test: TestTable) {
  expect(test.replayed()).toEqual(test.table);
  expect(audit(JSON.parse(JSON.stringify(test.events)), findGame)).toMatchObject({ verdict: 'agrees' });
}

function playOut(test: TestTable) {
  const random = seededRandom(1);
  while (!hasEnded(test.table)) {
    const [seat] = waitingFor(test.table);
    if (seat === undefined) test.runClock();
    else test.playAsBot(seat, random);
  }
}

describe.each(ALL_GAMES)('a table of $title with no host', (game) => {
  test('starts at once if it awaits nobody, and is rated if it was arranged so', () => {
    const test = TestTable.arranged(game, { players: 3, rated: true });
    expect(test.view(0)).toMatchObject({ status: 'playing', host: null, rated: true, deadline: expect.any(String) });
    playOut(test);
    expectSound(test);
    expect(test.rematch(1).view(1)).toMatchObject({ host: 0, arrangement: null });
  });

  test('starts when the last who is awaited checks in, with the first entropy of each', () => {
    const test = TestTable.arranged(game, { players: 3, awaited: [0, 2] });
    test.join(0);
    expect(test.send(0, { type: 'JoinGame', code: test.table.code, entropy: 'again' })).toEqual([]);
    expect(test.view(1)).toMatchObject({ status: 'lobby', arrangement: { awaited: [2] } });
    test.join(2);
    expect(test.view(1).status).toBe('playing');
    expect(test.view(1).fairness.entropies).toEqual([digestOf('entropy 0'), '', digestOf('entropy 2')]);
    expectSound(test);
  });

  test('starts without a latecomer, who can take the seat back, and waits afresh after an outage', () => {
    const test = TestTable.arranged(game, { players: 3, awaited: [1], director: DIRECTOR });
    test.now += 100_000;
    expect(typesOf(test.send(CLOCK, dueCommand(test.table, test.now, test.now)!))).toEqual(['ClockExtended']);
    test.runClock();
    expect(test.view(0)).toMatchObject({
      status: 'playing',
      seats: [{ away: null }, { away: 'idle' }, { away: null }],
    });
    expect(typesOf(test.join(1))).toEqual(['PlayerReturned']);
    expectSound(test);
  });

  test('tells those who never came from those who came and went, or said that they would not come', () => {
    const test = TestTable.arranged(game, { players: 6, awaited: [1, 2, 3], director: DIRECTOR });
    const noShows = () => test.view(0).arrangement.noShows;
    expect(noShows()).toEqual([]);
    test.runClock();
    expect(noShows()).toEqual([1, 2, 3]);
    test.send(1, { type: 'ReturnToSeat' });
    test.send(CLOCK, { type: 'ExcusePlayer', playerId: playerId(1), reason: 'idle' });
    test.send(2, { type: 'LeaveGame' });
    test.send(CLOCK, { type: 'FinishGame' });
    expect(test.view(0)).toMatchObject({ absent: [1, 2, 3], arrangement: { noShows: [3] } });
    expect(test.view(0).seats[2].away).toBe('left');
    expectSound(test);
  });

  test.each([[[0]], [[0, 1]]])('ends by itself if %j never come', (awaited) => {
    const test = TestTable.arranged(game, { awaited, director: DIRECTOR });
    playOut(test);
    expect(test.table.ranks).toEqual(awaited.length === 1 ? [2, 1] : null);
    expectSound(test);
  });

  test('has no ranks if time is called when everyone has gone', () => {
    const test = TestTable.arranged(game, { awaited: [0, 1], director: DIRECTOR });
    test.runClock();
    test.send(CLOCK, { type: 'FinishGame' });
    expect(test.view(0)).toMatchObject({ status: 'closed', closedReason: 'abandoned' });
    expectSound(test);
  });

  test('keeps the seat of someone who leaves before the start', () => {
    const test = TestTable.arranged(game, { players: 3, awaited: [0], director: DIRECTOR });
    test.send(0, { type: 'LeaveGame' });
    expect(test.view(1)).toMatchObject({ status: 'playing', host: null, seats: { length: 3 } });
    expectSound(test);
  });

  test('outside a tournament, is called off unless everyone comes', () => {
    const [missed, declined] = [0, 1].map(() => TestTable.arranged(game, { awaited: [0, 1], rated: true }));
    missed.join(0);
    missed.runClock();
    declined.send(1, { type: 'LeaveGame' });
    for (const [test, away] of [
      [missed, 'idle'],
      [declined, 'left'],
    ] as const) {
      const seats = [{ away: null }, { away }];
      expect(test.view(0)).toMatchObject({ status: 'closed', closedReason: 'cancelled', state: null, seats });
      expectSound(test);
    }
  });

  test.each([
    [31_000, 'playing'],
    [600_000, 'closed'],
  ])('outside a tournament, after an outage of %i ms with one player in, is %s once the other comes', (ms, status) => {
    const test = TestTable.arranged(game, { awaited: [0, 1], rated: true });
    test.join(0);
    test.now += ms;
    test.send(CLOCK, dueCommand(test.table, test.now, test.now)!);
    test.join(1);
    expect(test.view(0)).toMatchObject({ status, seats: [{ away: null }, { away: null }] });
    expectSound(test);
  });

  test("gives no player a host's powers, and no stranger a seat", () => {
    const test = TestTable.arranged(game, { awaited: [0, 1], director: DIRECTOR });
    const { code } = test.table;
    const refusals = (commands: object[]) =>
      commands.map((command: any) => refusalOf(() => test.send(0, command))?.status);
    const inLobby = [{ type: 'StartGame' }, { type: 'AddBot' }, { type: 'ChangeOptions' }, { type: 'ClaimHost' }];
    expect(refusals(inLobby)).toEqual([403, 403, 403, 403]);
    expect(codeOf(() => test.join(7))).toBe('seat-unavailable');
    test.send(DIRECTOR, { type: 'StartGame' });
    for (const player of [0, 1]) test.join(player);
    const { turn } = test.table.progress;
    test.now += 61_000;
    const inPlay = [
      ...[{ type: 'PauseClock' }, { type: 'AddTime', turn, seconds: 5 }, { type: 'ExpireDecision', turn }],
      ...[
        { type: 'RemovePlayer', playerId: playerId(1) },
        { type: 'HandOverSeat', seat: 1, playerId: playerId(7) },
      ],
    ];
    expect(refusals(inPlay)).toEqual([403, 403, 403, 403, 403]);
    expect(codeOf(() => test.send(7, { type: 'RequestSeat', code }))).toBe('seat-unavailable');
  });

  test('gives them to the director, who sees what a spectator does', () => {
    const test = TestTable.arranged(game, { players: 3, director: DIRECTOR });
    test.send(DIRECTOR, { type: 'PauseClock' });
    test.send(DIRECTOR, { type: 'ResumeClock' });
    test.move(DIRECTOR, 'AddTime', { seconds: 30 });
    expect(codeOf(() => test.move(DIRECTOR, 'ExpireDecision'))).toBe('too-soon');
    test.now += 60_000;
    expect(typesOf(test.move(DIRECTOR, 'ExpireDecision'))[0]).toBe('ClockExpired');
    test.send(DIRECTOR, { type: 'RemovePlayer', playerId: playerId(2) });
    expect(codeOf(() => test.join(2))).toBe('removed');
    expect(test.view(DIRECTOR)).toEqual(test.view(99));
    test.send(CLOCK, { type: 'ExcusePlayer', playerId: playerId(1), reason: 'left' });
    test.send(CLOCK, { type: 'FinishGame' });
    expect(test.table.result).toEqual({ ranks: [1, 2, 2], forfeited: [1, 2], reason: 'time' });
    expect(test.send(CLOCK, { type: 'CancelGame' })).toEqual([]);
    expect(codeOf(() => test.rematch(0))).toBe('in-tournament');
    expectSound(test);
  });

  test('lets a director who plays only give time, and only at the tables of others', () => {
    const [own, other] = [0, DIRECTOR].map((director) => TestTable.arranged(game, { director, directorPlays: true }));
    expect(codeOf(() => own.send(0, { type: 'PauseClock' }))).toBe('director-plays');
    expect(codeOf(() => own.move(0, 'AddTime', { seconds: 30 }))).toBe('director-plays');
    expect(typesOf(other.move(DIRECTOR, 'AddTime', { seconds: 30 }))).toEqual(['ClockExtended']);
    other.now += 61_000;
    expect(codeOf(() => other.move(DIRECTOR, 'ExpireDecision'))).toBe('director-plays');
    expect(codeOf(() => other.send(DIRECTOR, { type: 'RemovePlayer', playerId: playerId(1) }))).toBe('director-plays');
  });

  test('is not held up by a pause that the director has forgotten', () => {
    const test = TestTable.arranged(game, { director: DIRECTOR });
    test.send(DIRECTOR, { type: 'PauseClock' });
    test.now += 120_000;
    expect(typesOf(test.move(0, 'ExpireDecision'))[0]).toBe('ClockExpired');
    expectSound(test);
  });
});

test.each([
  ['a director', { director: DIRECTOR }, undefined],
  ['a director who plays at another table', { director: DIRECTOR, directorPlays: true }, undefined],
  ['a director who plays at this table', { director: 0, directorPlays: true }, 'director-plays'],
  ['no director', {}, 'not-host'],
])('with %s, the view says truly whether a topic can be swapped', (_, setup: any, refusal) => {
  const test = TestTable.arranged(findGame('pants-on-fire'), setup);
  const { canRedraw, topics } = test.view(1).state;
  const swap = (sender: number) => codeOf(() => test.move(sender, 'RedrawTopic', { index: 0 }));
  expect([1, 99].map(swap)).toEqual(['not-host', 'not-host']);
  expect(swap(setup.director ?? 0)).toBe(refusal);
  expect([canRedraw, test.view(1).state.topics[0] !== topics[0]]).toEqual([!refusal, !refusal]);
  expectSound(test);
});
