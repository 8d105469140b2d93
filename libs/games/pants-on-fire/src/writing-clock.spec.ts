import { audit } from '@bluffhouse/engine';
import { TestTable } from '@bluffhouse/engine/testing';
import { leave, playRound, start, stateOf, storiesOf, typesOf, vote, write } from '../test/table.js';
import { pantsOnFire } from './index.js';

const verdictOf = (table: TestTable) => audit(table.events, () => pantsOnFire).verdict;

describe('the writing clock, when nobody has written', () => {
  it('starts again in full on the same topics, and takes the drafts begun before', () => {
    const table = start(2, { rounds: 1 });
    const { topics, topicsTurn } = stateOf(table);
    expect(typesOf(table.runClock())).toEqual(['ClockExpired', 'WritingRestarted']);
    expect(table.view(0)).toMatchObject({ status: 'playing', state: { topics, writingRestarted: true } });
    expect(Date.parse(table.view(0).deadline) - table.now).toBe(300_000);
    table.send(1, { type: 'TellStories', round: 1, topicsTurn, stories: storiesOf(1) });
    table.runClock();
    expect(stateOf(table)).toMatchObject({ phase: 'voting', storyteller: 1 });
    expect(verdictOf(table)).toBe('agrees');
  });

  it('does so once in each round', () => {
    const table = start(2, { rounds: 2 });
    table.runClock();
    playRound(table);
    expect(table.view(0)).toMatchObject({ round: 2, state: { writingRestarted: false } });
    expect(typesOf(table.runClock())).toContain('WritingRestarted');
    expect(typesOf(table.runClock())).toContain('GameFinished');
  });

  it('does not count the stories of someone who has left, which would be skipped', () => {
    const table = start(3);
    write(table, 2);
    leave(table, 2);
    expect(typesOf(table.runClock())).toContain('WritingRestarted');
  });

  it('ends the round at once in a game of the first release, which still audits', () => {
    const table = start().fork((event) =>
      event.type === 'GameStarted' ? { ...event, data: { ...event.data, tableRulesVersion: 1 } } : event,
    );
    table.runClock();
    expect(table.view(0).round).toBe(2);
    expect(verdictOf(table)).toBe('agrees');
  });
});

describe('a slow writer, who tells last', () => {
  function missThreeClocks(meanwhile: (table: TestTable) => unknown) {
    const table = start(4);
    for (const seat of [0, 1, 2]) write(table, seat);
    table.runClock();
    for (const teller of [0, 1]) {
      meanwhile(table);
      for (const seat of [0, 1, 2]) if (seat !== teller) vote(table, seat);
      table.runClock();
    }
    return table;
  }

  it('is marked away after three clocks of silence', () => {
    expect(missThreeClocks(() => undefined).view(0).seats[3].away).toBe('idle');
  });

  it('is not while still typing, and has their turn', () => {
    const table = missThreeClocks((each) => each.send(3, { type: 'KeepWriting' }));
    expect(table.view(0).seats[3].away).toBeNull();
    write(table, 3);
    table.runClock();
    expect(stateOf(table).storyteller).toBe(3);
    expect(verdictOf(table)).toBe('agrees');
  });

  it('adds to the log at most once for each missed clock, and nothing once their turn has passed', () => {
    const table = start(3);
    const keepWriting = (seat: number) => typesOf(table.send(seat, { type: 'KeepWriting' }));
    expect(keepWriting(2)).toEqual([]);
    write(table, 1);
    table.runClock();
    expect([keepWriting(2), keepWriting(2), keepWriting(0)]).toEqual([['WritingContinued'], [], []]);
  });
});
