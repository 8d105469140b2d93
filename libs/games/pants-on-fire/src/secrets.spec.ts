import { waitingFor } from '@bluffhouse/engine';
import { SPECTATOR, TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { leave, playRound, start, vote, voteAll, write, writeAll } from '../test/table.js';

const othersThan = (table: TestTable, seat: number) =>
  [...table.table.seats.keys(), SPECTATOR].filter((viewer) => viewer !== seat);

/** Two tables that differ only in a secret of `seat`, which that seat alone can tell apart. */
function expectOnlyOwnerKnows(one: TestTable, other: TestTable, seat: number) {
  for (const viewer of othersThan(one, seat)) expect(one.seenBy(viewer)).toEqual(other.seenBy(viewer));
  expect(one.seenBy(seat)).not.toEqual(other.seenBy(seat));
}

const PATTERNS = ['TTT', 'TTF', 'TFT', 'TFF', 'FTT', 'FTF', 'FFT', 'FFF'];
const twoPatterns = fc.shuffledSubarray(PATTERNS, { minLength: 2, maxLength: 2 });
const setups = fc.record({
  players: fc.integer({ min: 3, max: 8 }),
  scoring: fc.constantFrom('basic', 'advanced'),
  telling: fc.constantFrom('written', 'aloud'),
  supply: fc.constantFrom('endless', 'box'),
  goofs: fc.constant('score'),
});
const RUNS = { seed: 11, numRuns: 20 };

function openVote(table: TestTable) {
  writeAll(table);
  if (table.view(0).state.phase === 'telling') table.move(0, 'OpenVote');
}

it("a storyteller's marks change nothing for others before the reveal", () => {
  fc.assert(
    fc.property(setups, twoPatterns, ({ players, ...options }, patterns) => {
      const [one, other] = patterns.map((marks) => {
        const table = start(players, options);
        write(table, 0, marks);
        openVote(table);
        for (const seat of waitingFor(table.table).slice(1)) vote(table, seat);
        return table;
      });
      expectOnlyOwnerKnows(one!, other!, 0);
    }),
    RUNS,
  );
});

it('a ballot changes nothing for others before the reveal', () => {
  fc.assert(
    fc.property(setups, twoPatterns, ({ players, ...options }, patterns) => {
      const [one, other] = patterns.map((votes, which) => {
        const table = start(players, options);
        openVote(table);
        vote(table, 1, votes, options.scoring === 'advanced' ? [1 + which, 4, 4 - which] : undefined);
        for (const seat of waitingFor(table.table).slice(1)) vote(table, seat);
        return table;
      });
      expectOnlyOwnerKnows(one!, other!, 1);
    }),
    RUNS,
  );
});

describe('stories that are never told stay secret, also after the end', () => {
  const twice = (play: (table: TestTable) => void, telling = 'written') =>
    [
      ['TFF', 'Goose'],
      ['FTT', 'A much longer tale'],
    ].map(([marks, word]) => {
      const table = start(3, { rounds: 1, telling });
      // Told aloud, the marks do come out; only the words stay private.
      write(table, 2, telling === 'aloud' ? 'TFF' : marks, word);
      play(table);
      while (table.table.status === 'playing') table.runClock();
      expect(table.table.status).toBe('finished');
      return table;
    }) as [TestTable, TestTable];

  it('when their writer leaves', () => {
    const tables = twice((table) => leave(writeAll(table), 2));
    expectOnlyOwnerKnows(...tables, 2);
  });

  it('when the game is cut short', () => {
    const tables = twice((table) => {
      leave(writeAll(table), 0);
      leave(table, 1);
    });
    expectOnlyOwnerKnows(...tables, 2);
  });

  it('when they are revised away', () => {
    const tables = twice((table) => write(writeAll(table), 2, 'TFT', 'Final'));
    expectOnlyOwnerKnows(...tables, 2);
  });

  it('when they are notes for telling aloud', () => {
    const tellAll = (table: TestTable) => {
      writeAll(table);
      for (const seat of [0, 1, 2]) {
        table.move(seat, 'OpenVote');
        voteAll(table);
      }
    };
    expectOnlyOwnerKnows(...twice(tellAll, 'aloud'), 2);
  });
});

it('a vote on who had the most fun changes nothing for others while the vote is open', () => {
  const [one, other] = [1, 2].map((seat) => {
    const table = playRound(start(3, { rounds: 1 }));
    table.move(0, 'VoteMostFun', { seat });
    return table;
  });
  expectOnlyOwnerKnows(one!, other!, 0);
});
