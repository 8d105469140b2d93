import { digestOf } from '@bluffhouse/engine';
import { SPECTATOR, TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { anySetup, play, randomGame, reroll } from '../test/positions.js';
import { checkRolls, liarsDice } from './index.js';

const SETUP = { players: 3, options: {}, seed: 7 };
const check = ({ view, events }): any => checkRolls(view, events);
const published = (test = randomGame(SETUP), viewer = SPECTATOR) => JSON.parse(JSON.stringify(test.seenBy(viewer)));
const badRounds = (result) => result.rounds.filter((round) => !round.agrees).map((round) => round.round);
const find = (seen, type, round) => seen.events.find((event) => event.type === type && event.round === round).data;

function finish(test) {
  while (test.table.status === 'playing') test.playAsBot(test.table.progress.waitingFor[0], () => 0.5);
  return test;
}

it('agrees with every honest game, for a player or a spectator', () => {
  fc.assert(
    fc.property(anySetup, fc.constantFrom(0, SPECTATOR), (setup, viewer) => {
      const seen = published(randomGame(setup), viewer);
      const result = check(seen);
      expect(result).toMatchObject({ checked: true, agrees: true });
      expect(result.rounds).toHaveLength(seen.view.round);
      expect(result.rounds.at(-1).expected).toEqual(seen.view.state.lastReveal.hands);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it('finds the one round in which a die was turned', () => {
  const test = play(TestTable.started(liarsDice, SETUP), '1x2', 'bluff');
  const loaded = reroll(test, ({ hands }) => ({ hands: hands.with(1, hands[1].with(0, (hands[1][0] % 6) + 1)) }));
  const result = check(published(finish(loaded)));
  expect(result).toMatchObject({ agrees: false, commitment: { agrees: true }, opener: { agrees: true } });
  expect(badRounds(result)).toEqual([2]);
});

it('finds a hand that a player was dealt but that was not revealed, and a die too few', () => {
  const seen = published(undefined, 0);
  find(seen, 'DiceRolled', 1).hand.pop();
  find(seen, 'DiceRolled', 3).dice[0]--;
  expect(badRounds(check(seen))).toEqual([1, 3]);
});

it('finds a wrong seed, even with a commitment made to match it', () => {
  const seen = published();
  seen.view.fairness.seed = digestOf('another');
  expect(check(seen)).toMatchObject({ agrees: false, commitment: { agrees: false } });
  expect(badRounds(check(seen))).toContain(1);
  seen.view.fairness.commitment = check(seen).commitment.computed;
  expect(check(seen).commitment.agrees).toBe(false);
});

it('finds entropy that was swapped', () => {
  const seen = published();
  seen.view.fairness.entropies[1] = digestOf('another');
  expect(check(seen)).toMatchObject({ agrees: false, entropiesAgree: false });
});

it('finds a rigged opening seat', () => {
  const rigged = reroll(TestTable.started(liarsDice, SETUP), ({ opener }) => ({ opener: (opener + 1) % 3 }));
  const result = check(published(finish(rigged)));
  expect(result).toMatchObject({ agrees: false, opener: { agrees: false, goldCup: false } });
  expect(badRounds(result)).toEqual([]);
});

it('expects the gold cup to open a rematch', () => {
  const first = randomGame(SETUP);
  const next = first.rematch(0);
  next.join(1);
  next.join(2);
  next.send(0, { type: 'StartGame' });
  const opener = { goldCup: true, expected: first.table.ranks.indexOf(1) };
  expect(check(published(finish(next)))).toMatchObject({ agrees: true, opener });
});

it('checks a table that closed in mid-round as far as it got', () => {
  const test = play(TestTable.started(liarsDice, { options: { turnSeconds: 0 } }), '1x2', 'bluff');
  test.runClock();
  expect(check(published(test))).toMatchObject({ agrees: true, rounds: [{ round: 1 }, { round: 2, shown: null }] });
});

it('says why when it cannot check', () => {
  const { view, events } = published();
  const reason = (seen) => check(seen).reason;
  const withFairness = (change) => ({ view: { ...view, fairness: { ...view.fairness, ...change } }, events });
  const neverStarted = TestTable.lobby(liarsDice);
  neverStarted.runClock();
  expect(reason(published(randomGame(SETUP, 5)))).toBe('not-ended');
  expect(reason(published(neverStarted))).toBe('not-started');
  expect(reason(withFairness({ version: 2 }))).toBe('unknown-version');
  expect(reason(withFairness({ seed: 'xyz' }))).toBe('malformed-seed');
  expect(reason({ view, events: events.slice(0, -1) })).toBe('events-missing');
  expect(reason({ view, events: events.toSpliced(9, 1) })).toBe('events-missing');
});
