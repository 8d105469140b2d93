import { evolve, sum, viewTable, waitingFor, type Table } from '@bluffhouse/engine';
import { playerId, refusalOf, seededRandom, SPECTATOR, TestTable } from '@bluffhouse/engine/testing';
import { comeBack, deckOf, leave, playOut, playRound, start, stateOf } from '../test/table.js';
import { typesOf, vote, voteAll, write, writeAll } from '../test/table.js';
import { pantsOnFire, type State } from './index.js';

const CHOICES = {
  scoring: ['basic', 'advanced'],
  telling: ['written', 'aloud'],
  goofs: ['refuse', 'score'],
  supply: ['endless', 'box'],
  deck: [null, deckOf(14)],
};
const COMBINATIONS = Object.entries(CHOICES).reduce<Record<string, unknown>[]>(
  (partial, [name, values]) => partial.flatMap((options) => values.map((value) => ({ ...options, [name]: value }))),
  [{}],
);
const MAX_STEPS = 2000;

/** Mostly sensible moves, with leavers, returns, time-outs, revisions, goofs and redraws among them. */
function playAtRandom(table: TestTable, random: () => number) {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  for (let step = 0; step < MAX_STEPS && table.table.status === 'playing'; step++) {
    const anyone = pick([...table.table.seats.keys()]);
    const waiting = waitingFor(table.table);
    const luck = random();
    if (step % 7 === 0) refusalOf(() => table.send(anyone, { type: 'KeepWriting' }));
    if (luck < 0.02) leave(table, anyone);
    else if (luck < 0.1) comeBack(table, anyone);
    else if (luck < 0.2) refusalOf(() => write(table, anyone, pick(['TTT', 'FFF', 'TFT'])));
    else if (luck < 0.25) refusalOf(() => table.move(anyone, 'RedrawTopic', { index: pick([0, 1, 2]) }));
    else if (luck < 0.28 && table.table.deadline) table.runClock();
    else if (waiting.length > 0) table.playAsBot(pick(waiting), random);
    else if (luck < 0.4) table.runClock();
  }
}

/** The faults at any revision of a game, the middle of an append included. */
function faultsIn(test: TestTable): string[] {
  const faults: string[] = [];
  let table: Table | null = null;
  for (const event of test.events) {
    table = evolve(table, event, () => pantsOnFire);
    if (!table.state) continue;
    const { chips, supply, drawn } = table.state as State;
    const fail = (what: string) => faults.push(`${what} after ${event.type} at ${event.revision}`);
    if (Math.min(...chips, supply ?? 0) < 0) fail('negative chips');
    if (supply !== null && supply + sum(chips) !== 395) fail('points lost or made');
    if (new Set(drawn).size !== drawn.length) fail('a repeated topic');
    for (const viewer of [event.revision % chips.length, SPECTATOR]) {
      const { state } = viewTable(table, playerId(viewer), test.lookups);
      if (!pantsOnFire.schemas.stateView.safeParse(state).success) fail('a view off its schema');
    }
  }
  return faults;
}

describe('random play, under every combination of options', () => {
  const seen = new Set<string>();

  it.each([2, 3, 4, 5, 6, 7, 8])('with %i players ends, keeps the rules at every revision and replays', (players) => {
    for (const [index, options] of COMBINATIONS.entries()) {
      const seed = players * 100 + index;
      const rounds = [null, 1, 1, 1, 2][seed % 5];
      const table = start(players, { ...options, rounds, firstStoryteller: null }, seed);
      playAtRandom(table, seededRandom(seed));
      expect({ seed, playing: table.table.status === 'playing', faults: faultsIn(table) }).toEqual({
        seed,
        playing: false,
        faults: [],
      });
      expect(table.replayed()).toEqual(table.table);
      expect(pantsOnFire.schemas.optionsView.parse(table.view(0).options)).toEqual(table.view(0).options);
      const log = JSON.stringify(table.events);
      const typed = [...table.texts.values()].map((text) => text.slice(0, 9));
      expect([...new Set(typed)].filter((text) => log.includes(text))).toEqual([]);
      for (const type of typesOf(table.events)) seen.add(type);
    }
  });

  it('reaches every event that is listed', () => {
    expect(Object.keys(pantsOnFire.upcasters).filter((type) => !seen.has(type))).toEqual([]);
  });
});

it('a long game empties the box, and still has its 395 points', () => {
  const table = start(8, { scoring: 'advanced', supply: 'box', rounds: 2 });
  while (stateOf(table).phase !== 'over' && stateOf(table).phase !== 'most-fun') {
    if (stateOf(table).phase === 'writing') writeAll(table);
    else vote(table, waitingFor(table.table)[0]!, 'TFF', [4, 4, 4]);
  }
  expect(stateOf(table).lastReveal.movements).toContainEqual(expect.objectContaining({ reason: 'returned' }));
  expect(faultsIn(table)).toEqual([]);
});

describe('the table ends by itself', () => {
  const PHASES: Record<string, () => TestTable> = {
    writing: () => start(3),
    telling: () => writeAll(start(3, { telling: 'aloud' })),
    voting: () => voteAll(writeAll(start(3))),
    'voting without a clock': () => writeAll(start(3, { turnSeconds: 0, writeSeconds: 0 })),
    'most-fun': () => playRound(start(3, { rounds: 1 })),
  };
  const GROUPS = [[0], [1], [2], [0, 1], [0, 2], [1, 2], [0, 1, 2]];

  describe.each(Object.keys(PHASES))('in %s', (phase) => {
    it.each(['leaves', 'falls silent'])('whoever %s', (manner) => {
      for (const gone of GROUPS) {
        const table = PHASES[phase]!();
        const random = seededRandom(1);
        expect(phase).toContain(stateOf(table).phase);
        if (manner === 'leaves') gone.forEach((seat) => leave(table, seat));
        for (let step = 0; step < MAX_STEPS && table.table.status === 'playing'; step++) {
          const seat = waitingFor(table.table).find((each) => !gone.includes(each));
          if (seat === undefined) table.runClock();
          else table.playAsBot(seat, random);
        }
        expect(['finished', 'closed']).toContain(table.table.status);
      }
    });
  });
});

describe('practice bots', () => {
  it.each(['written', 'aloud'])('play a %s game out with one person', (telling) => {
    const table = TestTable.lobby(pantsOnFire, { players: 1, options: { telling, scoring: 'advanced' } });
    for (let bots = 0; bots < 3; bots++) table.send(0, { type: 'AddBot' });
    table.send(0, { type: 'StartGame' });
    expect(playOut(table).view(0)).toMatchObject({ status: 'finished', round: 3 });
    expect(table.view(0).seats[1].bot).toBe('practice');
  });

  it('mark each stock sentence true about half of the time', () => {
    const { options, state } = start().view(0);
    const random = seededRandom(5);
    const marks = new Map<string, number[]>();
    for (let count = 0; count < 8000; count++) {
      const move: any = pantsOnFire.bots.choose('practice', { options, state, you: 0, turn: 1, round: 1 }, random);
      for (const { text, truth } of move.stories) {
        for (const sentence of text.split(/(?<=\.) /)) {
          if (!marks.has(sentence)) marks.set(sentence, []);
          marks.get(sentence)!.push(Number(truth));
        }
      }
    }
    expect(marks.size).toBeGreaterThan(40);
    for (const truths of marks.values()) expect(Math.abs(sum(truths) / truths.length - 0.5)).toBeLessThan(0.05);
  });
});
