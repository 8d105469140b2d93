import { effectOf, rulingChoices, stateInForce, sum, waitingFor } from '@bluffhouse/engine';
import { STAFF, type TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import {
  codeOf,
  leave,
  playOut,
  playRound,
  start,
  stateOf,
  tf,
  vote,
  voteAll,
  write,
  writeAll,
} from '../test/table.js';
import { BOX_POINTS } from './chips.js';

const correct = (seat: number, marks: string) => ({ outcome: 'correct-mark', seat, marks: tf(marks) });
const correctAll = (seats: number[], marks: string) => ({ outcome: 'correct-marks', seats, marks: tf(marks) });
const voidTurn = (seat: number) => ({ outcome: 'void-turn', seat });
const disqualify = (seat: number) => ({ outcome: 'disqualify', seat });
const DISMISS = { outcome: 'dismiss' };

/** What a player is shown, which must be what a fresh replay and the last event's standings say too. */
function standings(test: TestTable) {
  const { seats, state } = test.view(0);
  const shown = { scores: state.chips, ranks: seats.map(({ rank }) => rank) };
  expect(test.replayed()).toEqual(test.table);
  expect((test.events.at(-1)!.data as any).standings ?? shown).toEqual(shown);
  return [shown.scores, shown.ranks];
}

/** Every mark is TFF. Each turn, seat 0 takes 4, seat 1 takes 2 and seat 2 takes 1. */
const usual = (seat: number) => ['TFF', 'TFT', 'FTF'][seat]!;
const finished = (rounds = 1) => {
  const test = start(3, { rounds });
  while (test.table.status === 'playing') playRound(test, usual);
  return test;
};

describe('rulings', () => {
  it.each([
    ['dismissal', DISMISS, [8, 4, 2], [1, 2, 3]],
    ['corrected mark', correct(0, 'FTF'), [8, 2, 5], [1, 3, 2]],
    ['correction that makes a goof', correct(0, 'TTT'), [8, 6, 3], [1, 2, 3]],
    ['correction that makes a tie, which is shared', correct(2, 'TFT'), [6, 6, 2], [1, 1, 3]],
    ['correction of two storytellers', correctAll([2, 1, 0], 'TFTTFFFTF'), [6, 4, 5], [1, 3, 2]],
    ['voided turn', voidTurn(2), [4, 2, 2], [1, 2, 2]],
    ['disqualification, after which the rounds stand', disqualify(0), [8, 4, 2], [3, 1, 2]],
  ])('rescore after a %s', (_, ruling, chips, ranks) => {
    const test = finished();
    const played = structuredClone(test.events);
    test.rule(1, ruling);
    expect(standings(test)).toEqual([chips, ranks]);
    expect(test.events.slice(0, -1)).toEqual(played);
    expect(test.table.result!.ranks).toEqual([1, 2, 3]);
  });

  it('name only the storytellers whose marks change', () => {
    const test = finished();
    test.rule(1, correctAll([0, 1, 2], 'TTFTFFTFT'));
    expect(test.view(0).rulings[0]!.summary.match(/story \d is \w+/g)).toEqual(['story 2 is true', 'story 3 is true']);
  });

  it.each([
    ['marks-unchanged', correctAll([0, 1], 'TFFTFF')],
    ['no-such-turn', correctAll([0, 5], 'TTFTTF')],
    ['invalid-request', correctAll([0, 0], 'TTFTFT')],
    ['invalid-request', correctAll([0, 1], 'TTF')],
  ])('on several storytellers can be refused as %s', (code, ruling) => {
    expect(codeOf(() => finished().rule(1, ruling))).toBe(code);
  });

  it('rescore later turns, where a voter pays only what they would have held', () => {
    const test = writeAll(start(2, { rounds: 1, scoring: 'advanced' }));
    vote(test, 1, 'FTT', [1, 1, 1]);
    vote(test, 0, 'FTT', [4, 4, 4]);
    expect(standings(test)[0]).toEqual([0, 6]);
    test.rule(1, correct(0, 'FTT'));
    expect(standings(test)[0]).toEqual([0, 10]);
    expect(effectOf(test.table, [], test.table.rulings).turns).toEqual([
      { round: 1, seat: 0, before: [3, -3], after: [0, 4] },
      { round: 1, seat: 1, before: [-6, 6], after: [-3, 3] },
    ]);
  });

  it('combine, and one that is superseded drops out', () => {
    const test = finished(2);
    test.rule(1, voidTurn(1));
    test.rule(2, voidTurn(0));
    expect(standings(test)[0]).toEqual([12, 6, 2]);
    test.rule(1, DISMISS);
    expect(standings(test)[0]).toEqual([16, 6, 3]);
    expect(codeOf(() => test.rule(1, voidTurn(1)))).toBe('already-ruled');
    expect(codeOf(() => test.rule(2, DISMISS, { supersedes: null }))).toBe('already-ruled');
  });

  it('leave whoever forfeited above the disqualified alone, and give nobody the win if all are disqualified', () => {
    const test = writeAll(start(2, { rounds: 1 }));
    vote(test, 1, 'FTT');
    leave(test, 1);
    test.runClock();
    test.rule(1, correct(0, 'FTT'));
    expect(standings(test)).toEqual([
      [0, 4],
      [1, 2],
    ]);
    test.rule(1, disqualify(0));
    expect(standings(test)[1]).toEqual([2, 1]);
    test.rule(1, disqualify(1), { caseId: '00000004-0000-4000-8000-000000000099', supersedes: null });
    expect(standings(test)[1]).toEqual([2, 2]);
  });

  it('void a game, give back its ranks on appeal, and leave a rematch possible', () => {
    const test = finished();
    test.rule(1, { outcome: 'void-game' });
    expect([test.table.status, test.table.ranks]).toEqual(['voided', null]);
    expect(test.fork().rematch(0).table.previous!.championId).toBeNull();
    test.rule(1, DISMISS);
    expect([test.table.status, test.table.ranks]).toEqual(['finished', [1, 2, 3]]);
  });

  it('give no ranks to a game that staff ended', () => {
    const test = voteAll(writeAll(start()));
    test.send(STAFF, { type: 'EndGame' });
    test.rule(1, disqualify(1));
    expect([test.table.status, test.table.ranks]).toEqual(['closed', null]);
  });

  it('wait for the end of a live game, and leave its clock alone', () => {
    const test = voteAll(writeAll(start(3, { rounds: 1, turnSeconds: 30 })), usual);
    const { deadline, progress } = test.table;
    test.now += 5000;
    test.rule(1, correct(0, 'FTF'));
    expect([test.table.deadline, test.table.progress, stateOf(test).chips]).toEqual([deadline, progress, [0, 2, 1]]);
    while (test.table.status === 'playing') voteAll(test, usual);
    expect(standings(test)[1]).toEqual([1, 3, 2]);
    expect(test.events.at(-1)).toMatchObject({ type: 'GameFinished', data: { ranks: [1, 2, 3] } });
  });

  it('touch only revealed turns, and must change something', () => {
    const test = voteAll(writeAll(start()));
    const offered = rulingChoices(test.table, 1, test.lookups.readText).map(({ ruling }) => ruling);
    expect(offered.filter(({ outcome }) => /mark|turn/.test(outcome))).toEqual([correct(0, 'TFF'), voidTurn(0)]);
    expect(codeOf(() => test.rule(1, correct(0, 'TFF')))).toBe('marks-unchanged');
    for (const guess of ['TFF', 'FTT']) expect(codeOf(() => test.rule(1, correct(1, guess)))).toBe('no-such-turn');
  });
});

describe('the vote on who had the most fun', () => {
  /** Seats 0 to 2 tie on 6 chips, ahead of seat 3 on 3, and the vote goes to seat 1. */
  function settled() {
    const test = playRound(start(4, { rounds: 1 }), (seat) => (seat === 3 ? 'FTF' : 'TFT'));
    for (const seat of [0, 1, 2, 3]) test.move(seat, 'VoteMostFun', { seat: seat === 1 ? 0 : 1 });
    return test;
  }

  it.each([
    ['stands while the same players tie', voidTurn(3), [2, 1, 2, 4]],
    ['stands among those who are left of the tie', disqualify(0), [4, 1, 2, 3]],
    ['picks no second winner', disqualify(1), [1, 4, 1, 3]],
    ['does not settle a tie for second place', voidTurn(0), [1, 2, 2, 4]],
  ])('%s', (_, ruling, ranks) => {
    const test = settled();
    test.rule(1, ruling);
    expect(standings(test)[1]).toEqual(ranks);
  });

  it('does not settle a tie that takes in someone else', () => {
    const test = playRound(start(3, { rounds: 1 }), (seat) => (seat === 2 ? 'FTF' : 'TFT'));
    for (const seat of [0, 1, 2]) test.move(seat, 'VoteMostFun', { seat: seat === 1 ? 0 : 1 });
    expect(standings(test)[1]).toEqual([2, 1, 3]);
    test.rule(1, voidTurn(2));
    expect(standings(test)).toEqual([
      [2, 2, 2],
      [1, 1, 1],
    ]);
  });
});

describe('a corrected game', () => {
  it('scores as if the right marks had been given, with bets, goofs and a box that runs short', () => {
    let ranShort = 0;
    const marks = fc.constantFrom('TFT', 'FTF', 'FTT', 'TTT', 'FFF', 'TTF', 'FFT');
    const votes = fc.array(fc.oneof(fc.constant('TFF'), fc.constant('TFF'), marks), { minLength: 5, maxLength: 11 });
    const scoring = fc.constantFrom('advanced', 'advanced', 'basic');
    fc.assert(
      fc.property(
        scoring,
        votes,
        marks,
        fc.nat(5),
        fc.integer({ min: 1, max: 2 }),
        (scoring, votes, marks, teller, round) => {
          const play = (given: string) => {
            const test = start(6, { rounds: 2, scoring, supply: 'box', goofs: 'score' });
            for (let cast = 0; ['writing', 'voting'].includes((test.table.state as any).phase);) {
              const seat = waitingFor(test.table)[0]!;
              const state: any = test.table.state;
              if (state.phase === 'writing')
                write(test, seat, state.round === round && seat === teller ? given : 'TFF');
              else vote(test, seat, votes[cast++ % votes.length], scoring === 'advanced' ? [4, 3, 4] : undefined);
            }
            return playOut(test);
          };
          const [ruled, honest] = [play('TFF'), play(marks)];
          ruled.rule(round, correct(teller, marks));
          const { chips, supply, reveals }: any = stateInForce(ruled.table);
          expect(reveals).toEqual((honest.table.state as any).reveals);
          expect(sum(chips) + supply).toBe(BOX_POINTS);
          if (JSON.stringify(reveals).includes('returned')) ranShort++;
        },
      ),
      { seed: 5, numRuns: 25 },
    );
    expect(ranShort).toBeGreaterThan(0);
  });
});
