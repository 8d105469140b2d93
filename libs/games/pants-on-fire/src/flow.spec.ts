import { refusalOf, SPECTATOR, TestTable } from '@bluffhouse/engine/testing';
import { codeOf, comeBack, leave, playOut, playRound, start, stateOf, storiesOf } from '../test/table.js';
import { tf, typesOf, vote, voteAll, write, writeAll } from '../test/table.js';
import { MAX_HAND_INS, pantsOnFire } from './index.js';

const secondsLeft = (table: TestTable) => (Date.parse(table.view(0).deadline) - table.now) / 1000;
const tell = (table: TestTable, seat: number, texts: string[]) =>
  table.send(seat, { type: 'TellStories', round: 1, stories: texts.map((text, at) => ({ text, truth: at === 0 })) });

describe('rounds', () => {
  it.each([
    [2, null, 4],
    [3, null, 4],
    [4, null, 3],
    [5, null, 3],
    [6, null, 2],
    [8, null, 2],
    [8, 1, 1],
    [2, 10, 10],
  ])('%i players with rounds %p play %i, and each tells once in each', (players, rounds, expected) => {
    const table = playOut(start(players, { rounds }));
    expect(table.view(0)).toMatchObject({ status: 'finished', round: expected, state: { phase: 'over' } });
    expect(typesOf(table.events).filter((type) => type === 'StoriesRevealed')).toHaveLength(players * expected);
  });

  it("start with the host's pick every time, and wrap round the table", () => {
    const { events } = playOut(start(3, { firstStoryteller: 2, rounds: 2 }));
    const tellers = events.filter(({ type }) => type === 'VoteOpened').map(({ data }: any) => data.storyteller);
    expect(tellers).toEqual([2, 0, 1, 2, 0, 1]);
  });

  it('may start with any seat if the host picks none', () => {
    const firsts = Array.from(
      { length: 20 },
      (_, seed) => stateOf(start(3, { firstStoryteller: null }, seed)).order[0],
    );
    expect(new Set(firsts)).toEqual(new Set([0, 1, 2]));
  });

  it('do not start with an empty seat', () => {
    expect(codeOf(() => start(3, { firstStoryteller: 3 }))).toBe('no-such-storyteller');
  });
});

describe('writing', () => {
  it('waits for everyone on one clock, and then shows the first stories', () => {
    const table = start();
    expect(secondsLeft(table)).toBe(300);
    write(table, 2);
    expect(table.view(0)).toMatchObject({ turn: 1, waitingFor: [0, 1], state: { written: [false, false, true] } });
    writeAll(table);
    expect(stateOf(table, SPECTATOR)).toMatchObject({
      phase: 'voting',
      storyteller: 0,
      stories: ['Tale 0 of seat 0', 'Tale 1 of seat 0', 'Tale 2 of seat 0'],
    });
    expect(secondsLeft(table)).toBe(60);
  });

  it('may be revised until your own turn, while others tell', () => {
    const table = writeAll(start());
    const { topicsTurn } = stateOf(table);
    voteAll(table);
    table.send(2, { type: 'TellStories', round: 1, topicsTurn, stories: storiesOf(2, 'FFT', 'Better') });
    expect(codeOf(() => write(table, 0))).toBe('too-late-to-write');
    expect(codeOf(() => write(table, 1))).toBe('too-late-to-write');
    expect([0, 1, 2].map((seat) => stateOf(table, seat).canWrite)).toEqual([false, false, true]);
    voteAll(voteAll(table));
    expect(stateOf(table).lastReveal).toMatchObject({ storyteller: 2, marks: tf('FFT') });
    expect(stateOf(table).lastReveal.stories[0]).toBe('Better 0 of seat 2');
  });

  it('never lands on the next round', () => {
    const table = playRound(start());
    expect(codeOf(() => table.send(1, { type: 'TellStories', round: 1, stories: storiesOf(1) }))).toBe('wrong-round');
  });

  it('has a limit on revisions', () => {
    const table = start();
    for (let count = 0; count < MAX_HAND_INS; count++) write(table, 0);
    expect(codeOf(() => write(table, 0))).toBe('too-many-revisions');
  });

  it.each(['TTT', 'FFF'])('refuses the marks %s unless goofs are scored', (marks) => {
    expect(refusalOf(() => write(start(), 0, marks))).toMatchObject({ status: 409, code: 'marks-all-alike' });
    expect(typesOf(write(start(3, { goofs: 'score' }), 0, marks))).toEqual(['StoriesWritten']);
  });

  it('takes 1,000 characters of any script, and keeps them as typed', () => {
    const table = start();
    const texts = ['👨‍👩‍👧'.repeat(1000), 'قصة\nحقيقية', '<b>bold</b> & "quoted"'];
    tell(table, 0, texts);
    expect(stateOf(table).yourStories.map(({ text }: any) => text)).toEqual(texts);
  });

  it.each([
    [['a', 'b', 'c'.repeat(1001)], 'stories.2.text: Must be at most 1,000 characters.'],
    [['a', ' \n', 'c'], 'Story 2 is blank. Write something for each topic.'],
    [['a', '\u200b', 'c'], 'stories.1.text: Must not be blank.'],
    [['a\0', 'b', 'c'], 'stories.0.text: Must not hold control characters or broken Unicode.'],
    [['a', 'b'], 'stories: Must be three, one for each topic.'],
  ])('names the fault in bad stories (%#)', (texts, detail) => {
    expect(refusalOf(() => tell(start(), 0, texts))).toMatchObject({ status: 400, detail });
  });

  it('ends on the clock; a latecomer may still write, and is otherwise skipped but votes', () => {
    const table = start(4, { rounds: 1 });
    write(table, 0);
    table.runClock();
    write(table, 2);
    expect(table.view(0).waitingFor).toEqual([1, 2, 3]);
    voteAll(table);
    expect(stateOf(table)).toMatchObject({ storyteller: 2, skipped: [1], chips: [0, 4, 4, 4] });
    expect(codeOf(() => write(table, 1))).toBe('too-late-to-write');
  });

  it('goes on to the next round if nobody wrote, even with a second clock', () => {
    const table = start();
    table.runClock();
    table.runClock();
    expect(table.view(0)).toMatchObject({ round: 2, state: { phase: 'writing' } });
  });
});

describe('voting', () => {
  it('keeps one turn and one clock for all ballots, and opens the next in the same append as the reveal', () => {
    const table = writeAll(start(8));
    const { turn, deadline } = table.view(0);
    table.now += 5000;
    for (let seat = 1; seat < 7; seat++) expect(typesOf(vote(table, seat))).toEqual(['BallotCast']);
    expect(table.view(0)).toMatchObject({ turn, deadline, waitingFor: [7] });
    expect(typesOf(vote(table, 7))).toEqual(['BallotCast', 'StoriesRevealed', 'VoteOpened']);
    expect(table.view(0)).toMatchObject({ turn: turn + 1, state: { storyteller: 1, chips: [0, 4, 4, 4, 4, 4, 4, 4] } });
    expect(secondsLeft(table)).toBe(70);
  });

  it('keeps the last reveal, with its own topics, into the next round', () => {
    const table = start(2, { scoring: 'advanced', supply: 'box' });
    const { topics } = stateOf(table);
    playRound(table, () => 'TFT');
    expect(stateOf(table).topics).not.toEqual(topics);
    expect(stateOf(table, SPECTATOR).lastReveal).toEqual({
      round: 1,
      turn: 3,
      storyteller: 1,
      topics,
      stories: storiesOf(1).map(({ text }) => text),
      marks: tf('TFF'),
      ballots: [{ votes: tf('TFT'), bets: [1, 1, 1] }, null],
      goof: false,
      movements: [
        { reason: 'wrong-bets', from: 0, to: 1, amount: 1 },
        { reason: 'correct-votes', from: null, to: 0, amount: 2 },
      ],
      chips: [5, 5],
      supply: 385,
    });
    expect(secondsLeft(table)).toBe(310);
  });

  it('lets a ballot that missed the clock neither win nor pay, nor land on the next storyteller', () => {
    const table = writeAll(start(3, { scoring: 'advanced' }));
    const late = { type: 'CastVote', turn: table.view(0).turn, votes: tf('TFF') };
    vote(table, 1);
    table.runClock();
    expect(codeOf(() => table.send(2, late))).toBe('stale-turn');
    expect(stateOf(table)).toMatchObject({ storyteller: 1, chips: [3, 7, 3], voted: [false, false, false] });
  });

  it('refuses what the rules do not allow', () => {
    const table = start();
    expect(codeOf(() => vote(table, 1))).toBe('not-voting');
    writeAll(table);
    expect(codeOf(() => vote(table, 0))).toBe('own-stories');
    expect(codeOf(() => vote(table, 1, 'TFF', [1, 1, 1]))).toBe('no-bets');
    expect(codeOf(() => table.move(0, 'OpenVote'))).toBe('not-telling');
    expect(codeOf(() => table.move(0, 'VoteMostFun', { seat: 1 }))).toBe('no-tie');
    vote(table, 1);
    expect(codeOf(() => vote(table, 1, 'FFT'))).toBe('already-voted');
  });

  it.each([0, 5, 1.5])('refuses a bet of %p', (bet) => {
    const table = writeAll(start(3, { scoring: 'advanced' }));
    expect(refusalOf(() => vote(table, 1, 'TFF', [1, bet, 1]))).toMatchObject({
      status: 400,
      detail: 'bets.1: Must be a whole number from 1 to 4.',
    });
  });
});

describe('telling aloud', () => {
  it('has no clock until the storyteller opens the vote', () => {
    const table = start(3, { telling: 'aloud' });
    tell(table, 0, ['', ' ', 'the goose']);
    writeAll(table);
    expect(table.view(1)).toMatchObject({ deadline: null, waitingFor: [0], state: { phase: 'telling', stories: [] } });
    expect(stateOf(table).yourStories.map(({ text }: any) => text)).toEqual(['', '', 'the goose']);
    expect(codeOf(() => vote(table, 1))).toBe('not-voting');
    expect(codeOf(() => write(table, 0))).toBe('too-late-to-write');
    expect(codeOf(() => table.move(1, 'OpenVote'))).toBe('not-storyteller');
    table.move(0, 'OpenVote');
    expect(secondsLeft(table)).toBe(60);
    expect(stateOf(voteAll(table))).toMatchObject({ phase: 'telling', storyteller: 1, chips: [0, 4, 4] });
  });

  it('passes over a storyteller who leaves, or whom the host stops waiting for', () => {
    const table = writeAll(start(4, { telling: 'aloud', firstStoryteller: 1 }));
    leave(table, 1);
    table.now += 60_000;
    table.move(0, 'ExpireDecision');
    const skips = table.events.filter(({ type }) => type === 'StorytellerSkipped').map(({ data }) => data);
    expect(skips).toEqual([
      { seat: 1, reason: 'away' },
      { seat: 2, reason: 'timed-out' },
    ]);
    expect(stateOf(table)).toMatchObject({ phase: 'telling', storyteller: 3 });
  });
});

describe('someone who leaves', () => {
  it('is not waited for, keeps a cast ballot and their chips, and is skipped', () => {
    const table = writeAll(start(4));
    vote(table, 1);
    leave(table, 1);
    vote(table, 2, 'TFT');
    leave(table, 3);
    expect(stateOf(table)).toMatchObject({ storyteller: 2, skipped: [1], chips: [0, 4, 2, 0] });
  });

  it('still has stories voted on that were already told', () => {
    const table = writeAll(start());
    leave(table, 0);
    expect(stateOf(voteAll(table)).lastReveal).toMatchObject({ storyteller: 0, chips: [0, 4, 4] });
  });

  it('tells after all if they are back in time', () => {
    const table = writeAll(start());
    leave(table, 1);
    comeBack(table, 1);
    expect(stateOf(voteAll(table)).storyteller).toBe(1);
  });

  it('ranks last when too few are left, whatever they hold', () => {
    const table = voteAll(writeAll(start(2)));
    leave(table, 1);
    table.runClock();
    expect(table.table.ranks).toEqual([1, 2]);
    expect(stateOf(table)).toMatchObject({ phase: 'over', chips: [0, 4], stories: [], canWrite: false });
  });
});

describe('a tie for first', () => {
  /** One round, after which the `leaders` are level and the others hold nothing. */
  const tie = (players: number, leaders: number[]) =>
    playRound(start(players, { rounds: 1 }), (seat) => (leaders.includes(seat) ? 'TFF' : 'FFF'));
  const choose = (table: TestTable, choices: number[]) =>
    choices.forEach((choice, seat) => table.move(seat, 'VoteMostFun', { seat: choice }));

  it.each([
    [4, [0, 1], [1, 0, 1, 1], [2, 1, 3, 3]],
    [4, [0, 1], [1, 0, 0, 1], [1, 1, 3, 3]],
    [4, [0, 1, 2], [1, 0, 0, 1], [1, 1, 3, 4]],
    [3, [0, 1, 2], [1, 2, 0], [1, 1, 1]],
  ])('among %i with leaders %j and votes %j gives the ranks %j', (players, leaders, choices, ranks) => {
    const table = tie(players, leaders);
    expect(stateOf(table)).toMatchObject({ phase: 'most-fun', mostFun: { candidates: leaders } });
    expect(secondsLeft(table)).toBe(70);
    choose(table, choices);
    expect(table.table.ranks).toEqual(ranks);
  });

  it('is shared at a table of two, and when nobody votes', () => {
    expect(tie(2, [0, 1]).table.ranks).toEqual([1, 1]);
    const table = tie(3, [0, 1]);
    table.runClock();
    expect(table.table.ranks).toEqual([1, 1, 3]);
  });

  it('takes one vote each, for a tied player other than yourself', () => {
    const table = tie(3, [0, 1]);
    expect(codeOf(() => choose(table, [0]))).toBe('own-vote');
    expect(codeOf(() => choose(table, [2]))).toBe('not-tied');
    choose(table, [1]);
    expect(codeOf(() => choose(table, [1]))).toBe('already-voted');
  });

  it('needs no vote once the other leader has left', () => {
    const table = tie(4, [0, 1]);
    leave(table, 0);
    expect(table.table.ranks).toEqual([4, 1, 2, 2]);
  });

  it('is among those present, and lapses if the true leader comes back', () => {
    const table = writeAll(start(4, { rounds: 1 }));
    for (let told = 0; told < 3; told++) voteAll(table, (seat) => (seat === 3 ? 'TFF' : 'FFF'));
    leave(table, 3);
    voteAll(table, () => 'FFF');
    expect(stateOf(table).mostFun.candidates).toEqual([0, 1, 2]);
    choose(table, [1]);
    comeBack(table, 3);
    expect(table.table.ranks).toEqual([2, 2, 2, 1]);
  });
});

describe('options', () => {
  it('change one at a time, and leave the others as they were', () => {
    const table = TestTable.lobby(pantsOnFire, { options: { scoring: 'advanced', rounds: 2 } });
    table.send(0, { type: 'ChangeOptions', options: { rounds: null, turnSeconds: 0, scoring: undefined } });
    expect(table.view(0).options).toEqual({ ...pantsOnFire.defaultOptions, scoring: 'advanced', turnSeconds: 0 });
  });

  it.each([{ rounds: 0 }, { rounds: 11 }, { writeSeconds: 1 }, { scoring: 'hard' }, { wildOnes: true }])(
    'refuse %j',
    (options) => expect(codeOf(() => start(2, options))).toBe('invalid-options'),
  );
});
