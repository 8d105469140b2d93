import { sum } from '@bluffhouse/engine';
import fc from 'fast-check';
import { start, stateOf, tf, vote, writeAll } from '../test/table.js';
import { BOX_POINTS, stacksOf } from './chips.js';
import { settleTurn } from './scoring.js';

const ballot = (votes: string, bets: number[] | null = null) => ({ votes: tf(votes), bets });

describe('the worked cases', () => {
  it.each([
    ['basic', 'TFF', 'TFT', undefined, 2, 0],
    ['basic', 'TFF', 'TFF', undefined, 4, 0],
    ['basic', 'TFF', 'FFF', undefined, 0, 0],
    ['basic', 'TTT', 'TTF', undefined, 4, 0],
    ['basic', 'TTT', 'TFF', undefined, 2, 0],
    ['basic', 'TTT', 'TTT', undefined, 1, 0],
    ['advanced', 'TFF', 'TFT', [4, 3, 2], 8, 2],
    ['advanced', 'TFF', 'TFF', [4, 4, 4], 16, 0],
    ['advanced', 'TFF', 'FTF', [4, 4, 2], 2, 3],
    ['advanced', 'TFF', 'FFF', [2, 4, 4], 1, 2],
    ['advanced', 'TTT', 'TTF', [4, 3, 2], 10, 2],
    ['advanced', 'TFF', 'TFT', undefined, 4, 1],
  ])('%s, marks %s, ballot %s, bets %j: the voter ends with %i and the storyteller gains %i', (...row) => {
    const [scoring, marks, votes, bets, voterEnds, storytellerGains] = row;
    const table = writeAll(start(2, { scoring, goofs: 'score' }), marks);
    const held = scoring === 'advanced' ? 3 : 0;
    expect(stateOf(table).chips).toEqual([held, held]);
    vote(table, 1, votes, bets);
    expect(stateOf(table).chips).toEqual([held + storytellerGains, voterEnds]);
  });
});

it('gives the chip for a goof only to those who cast a ballot', () => {
  const turn = { storyteller: 0, marks: tf('FFF'), ballots: [null, null, ballot('TTF')] };
  expect(settleTurn(turn, { chips: [0, 0, 0], supply: null })).toMatchObject({ goof: true, chips: [0, 0, 2] });
});

describe('the box', () => {
  it('has everyone return the smallest equal amount, after wrong bets and before takings', () => {
    const turn = { storyteller: 0, marks: tf('TFF'), ballots: [null, ballot('TFT', [4, 4, 2]), null, null] };
    expect(settleTurn(turn, { chips: [0, 3, 390, 0], supply: 2 })).toEqual({
      goof: false,
      movements: [
        { reason: 'wrong-bets', from: 1, to: 0, amount: 2 },
        { reason: 'returned', from: 0, to: null, amount: 2 },
        { reason: 'returned', from: 1, to: null, amount: 1 },
        { reason: 'returned', from: 2, to: null, amount: 3 },
        { reason: 'correct-votes', from: null, to: 1, amount: 8 },
      ],
      chips: [0, 8, 387, 0],
      supply: 0,
    });
  });

  it('asks for nothing back when it can just pay', () => {
    const turn = { storyteller: 0, marks: tf('TFF'), ballots: [null, ballot('TFF')] };
    expect(settleTurn(turn, { chips: [391, 0], supply: 4 })).toMatchObject({ chips: [391, 4], supply: 0 });
  });

  it('keeps its 395 points, with nobody below nothing and no more returned than needed', () => {
    const three = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 3, maxLength: 3 });
    const player = fc.record({
      held: fc.nat(50),
      ballot: fc.option(fc.record({ votes: three(fc.boolean()), bets: three(fc.integer({ min: 1, max: 4 })) })),
    });
    const voters = fc.array(player, { minLength: 1, maxLength: 7 });
    fc.assert(
      fc.property(three(fc.boolean()), voters, fc.nat(40), (marks, players, supply) => {
        const held = players.map((each) => each.held);
        const chips = [BOX_POINTS - supply - sum(held), ...held];
        const ballots = [null, ...players.map((each) => each.ballot)];
        const after = settleTurn({ storyteller: 0, marks, ballots }, { chips, supply });
        expect(sum(after.chips) + after.supply!).toBe(395);
        expect(Math.min(...after.chips, after.supply!)).toBeGreaterThanOrEqual(0);
        const returned = after.movements.filter(({ to }) => to === null).map(({ amount }) => amount);
        const inFull = returned.filter((amount) => amount === Math.max(...returned));
        // One chip less from each of those who returned the full amount would have left the box short.
        if (returned.length > 0) expect(after.supply).toBeLessThan(inFull.length);
      }),
      { seed: 3, numRuns: 500 },
    );
  });
});

it('draws a score in the four colours', () => {
  const drawn = (points: number) => stacksOf(points).map(({ count, colour }) => `${count} ${colour}`);
  expect(drawn(0)).toEqual([]);
  expect(drawn(14)).toEqual(['2 blue', '4 red']);
  expect(drawn(72)).toEqual(['2 black', '1 green', '1 blue', '2 red']);
});
