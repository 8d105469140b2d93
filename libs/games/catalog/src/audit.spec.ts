import { audit, dueHeritageRevision, ENGINE_COMMAND_TYPES } from '@bluffhouse/engine';
import { playerId, TestTable } from '@bluffhouse/engine/testing';
import { DICE, PANTS, playedOut, playEvening, stored } from '../test/evening.js';
import { findGame, PLAYER_COMMAND_TYPES } from './index.js';

const dice = playedOut(DICE);
const pants = playedOut(PANTS, { rounds: 1, scoring: 'advanced' });

/** Audits a copy in which the `nth` event of a type was changed. */
function tamper(test: TestTable, type: string, alter: (event: any) => unknown, nth = 0) {
  const events = stored(test);
  const event = events.filter((each) => each.type === type).at(nth);
  alter(event);
  return { revision: event.revision, result: audit(events, findGame) as any };
}

/** A rematch's lobby that has heard that the game before is void. */
function revisedRematch() {
  const first = dice.fork();
  const second = first.rematch(0);
  first.now += 1000;
  first.rule(1, { outcome: 'void-game' });
  const [{ revision }] = second.send({ kind: 'clock' }, { ...dueHeritageRevision(second.table, first.table)! });
  return { first, second, revision };
}

describe('an honest game', () => {
  it('agrees, whatever happened at the table, for every kind of command', () => {
    const commands = new Set<string>();
    const tests = [DICE, PANTS].flatMap((game) => Array.from({ length: 40 }, (_, seed) => playEvening(game, seed)));
    const idle = TestTable.lobby(DICE);
    idle.runClock();
    const slowWriter = TestTable.started(PANTS, { players: 3 });
    slowWriter.runClock();
    slowWriter.send(0, { type: 'KeepWriting' });
    playedOut(PANTS, {}, slowWriter);
    const arranged = ['FinishGame', 'CancelGame'].map((type) => {
      const test = TestTable.arranged(DICE, { players: 3 });
      test.send({ kind: 'clock' }, { type: 'ExcusePlayer', playerId: playerId(0), reason: 'left' });
      test.send({ kind: 'clock' }, { type });
      return test;
    });
    for (const test of [...tests, idle, slowWriter, ...arranged]) {
      const sent = new Set(test.events.map(({ metadata }) => metadata.commandId));
      expect(audit(stored(test), findGame)).toMatchObject({
        difference: null,
        verdict: 'agrees',
        commitment: { agrees: true, seed: test.table.seed },
        commands: { agrees: true, checked: sent.size },
      });
      for (const { metadata } of test.events) commands.add(metadata.command);
    }
    const { first, second } = revisedRematch();
    expect(audit(stored(second), findGame, stored(first)).verdict).toBe('agrees');
    for (const { metadata } of second.events) commands.add(metadata.command);
    expect([...ENGINE_COMMAND_TYPES, ...PLAYER_COMMAND_TYPES].filter((type) => !commands.has(type))).toEqual([]);
  });

  it('has every roll checked', () => {
    expect(audit(stored(dice), findGame)).toMatchObject({
      draws: { agrees: true, checked: dice.table.progress.round },
    });
  });

  it('agrees as a rematch, even after a ruling takes the title from its champion', () => {
    const first = dice.fork();
    const champion = first.table.ranks!.indexOf(1);
    const second = first.rematch(0);
    for (const player of [1, 2]) second.join(player);
    second.send(0, { type: 'StartGame' });
    first.now += 1000;
    first.rule(1, { outcome: 'disqualify', seat: champion });
    expect(audit(stored(playedOut(DICE, {}, second)), findGame, stored(first))).toMatchObject({ verdict: 'agrees' });

    const forged = stored(second);
    forged[0].data.previous.championId = first.table.seats[(champion + 1) % 3]!.playerId;
    expect(audit(forged, findGame, stored(first))).toMatchObject({ verdict: 'differs', difference: { revision: 0 } });
  });

  it("checks what a ruling changed in a rematch's lobby against the game before", () => {
    const { first, second, revision } = revisedRematch();
    expect(dueHeritageRevision(second.table, first.table)).toBeNull();

    const forged = stored(second);
    forged[revision].data.championId = first.table.seats[0]!.playerId;
    expect(audit(forged, findGame, stored(first))).toMatchObject({ verdict: 'differs', difference: { revision } });
  });
});

describe('a tampered game', () => {
  it('shows a changed roll beside the true one', () => {
    const { revision, result } = tamper(
      dice,
      'DiceRolled',
      ({ data }) => (data.hands[1][0] = (data.hands[1][0] % 6) + 1),
      2,
    );
    expect(result).toMatchObject({
      verdict: 'differs',
      commitment: { agrees: true },
      draws: { agrees: false, checked: 2 },
    });
    expect(result.difference.revision).toBe(revision);
    expect(result.difference.expected.data).toEqual(dice.events[revision]!.data);
    expect(result.difference.recorded.data).not.toEqual(dice.events[revision]!.data);
  });

  it.each<[string, TestTable, string, (event: any) => unknown]>([
    ['a score', pants, 'StoriesRevealed', ({ data }) => data.chips[0]++],
    ['a final score', pants, 'PlayEnded', ({ data }) => data.chips[2]++],
    ['a verdict', dice, 'RoundSettled', ({ data }) => (data.gaveUp = [(data.gaveUp[0] + 1) % 3])],
    ['a rank', dice, 'GameFinished', ({ data }) => data.ranks.push(data.ranks.shift())],
    ['a topic', pants, 'TopicsDrawn', ({ data }) => data.topics[0].card++],
    ["another player's entropy", dice, 'GameStarted', ({ data }) => (data.entropies[1] = '')],
    ['a deadline', dice, 'BidPlaced', ({ metadata }) => (metadata.deadline = metadata.at)],
    ['a roll, into nonsense', dice, 'DiceRolled', (event) => (event.data = { hands: null })],
  ])('is found out at the event that changes %s', (_, test, type, alter) => {
    const { revision, result } = tamper(test, type, alter);
    expect(result).toMatchObject({
      verdict: 'differs',
      difference: { revision, expected: { type }, recorded: { type } },
    });
  });

  it('names the refusal of a move that the rules do not allow', () => {
    const { revision, result } = tamper(dice, 'BidPlaced', ({ data }) => (data.quantity = 99));
    expect(result.difference).toMatchObject({ revision, expected: null, refusal: 'illegal-bid' });
  });

  it('finds a seed that is not the one committed to', () => {
    const { result } = tamper(dice, 'GameCreated', ({ data }) => (data.seed = '0'.repeat(64)));
    expect(result).toMatchObject({ verdict: 'differs', commitment: { agrees: false }, difference: { revision: 0 } });
  });

  it('finds a clock that ran out early, and standings that a ruling does not give', () => {
    const test = TestTable.started(DICE);
    test.runClock();
    const early = tamper(test, 'ClockExpired', ({ metadata }) => (metadata.at = test.events[0]!.metadata.at));
    expect(early.result.difference).toMatchObject({ revision: early.revision, expected: null });

    const ruled = pants.fork();
    ruled.rule(1, { outcome: 'void-turn', seat: 0 });
    const { revision, result } = tamper(ruled, 'RulingMade', ({ data }) => data.standings.scores[0]++);
    expect(result.difference.revision).toBe(revision);
  });

  it('finds a missing last event', () => {
    const { difference } = audit(stored(dice).slice(0, -1), findGame) as any;
    expect(difference).toMatchObject({ expected: { type: 'GameFinished' }, recorded: null });
  });

  it('says where, but not what, while the game is live', () => {
    const test = TestTable.started(DICE);
    const { revision, result } = tamper(test, 'DiceRolled', ({ data }) => data.hands[0].pop());
    const withheld = { type: 'DiceRolled', data: null, metadata: null };
    expect(result.difference).toEqual({ revision, expected: withheld, recorded: withheld, refusal: null });
    expect(JSON.stringify(result)).not.toContain(test.table.seed);
  });
});

it.each<[string, TestTable, string, (event: any) => unknown]>([
  ['rules-version', dice, 'GameStarted', ({ data }) => data.rulesVersion++],
  ['randomness-version', dice, 'GameCreated', ({ data }) => data.randomnessVersion++],
  ['content-version', pants, 'PlayOpened', ({ data }) => data.deck.version++],
  ['event-version', dice, 'BidPlaced', ({ metadata }) => metadata.version++],
])('cannot check a game of an unknown %s', (reason, test, type, alter) => {
  expect(tamper(test, type, alter).result).toMatchObject({ verdict: 'cannot-check', reason });
});
