import fc from 'fast-check';
import { addSkill, averagedChanges, friendlyRating, NEW_SKILL, skillChanges, withoutFall } from './ratings.js';

const SEEDED = { seed: 13, numRuns: 200 };
const skill = fc.record({ mu: fc.integer({ min: 10e6, max: 40e6 }), sigma: fc.integer({ min: 2e6, max: 8e6 }) });
const scores = fc.array(fc.nat(4), { minLength: 2, maxLength: 8 });
const ranksOf = (all: number[]) => all.map((score) => 1 + all.filter((other) => other > score).length);
const ratings = (rate, ranks: number[], own = NEW_SKILL) =>
  rate(
    ranks.map(() => own),
    ranks,
  ).map((change) => friendlyRating(addSkill(own, change)));

it('gives a shared win the mean of first and second, where the first rules put it below third', () => {
  expect(ratings(skillChanges, [1, 1, 3, 4, 5])).toEqual([1045, 1045, 1074, 1016, 883]);
  const [first, second, ...rest] = ratings(skillChanges, [1, 2, 3, 4, 5]);
  const [shared, ...others] = ratings(averagedChanges, [1, 1, 3, 4, 5]);
  expect(Math.abs(shared - (first + second) / 2)).toBeLessThanOrEqual(1);
  expect(others).toEqual([shared, ...rest]);
});

it('never rates a better rank lower among equals', () => {
  fc.assert(
    fc.property(scores, skill, (all, own) => {
      const ranks = ranksOf(all);
      const after = ratings(averagedChanges, ranks, own);
      return ranks.every((rank, seat) => ranks.every((other, at) => rank > other || after[seat] >= after[at]));
    }),
    SEEDED,
  );
});

it('does not care who sits where', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(skill, fc.nat(3)), { minLength: 2, maxLength: 8 }), (players) => {
      const [skills, ranks] = [players.map(([own]) => own), ranksOf(players.map(([, score]) => score))];
      expect(averagedChanges(skills.toReversed(), ranks.toReversed()).toReversed()).toEqual(
        averagedChanges(skills, ranks),
      );
    }),
    SEEDED,
  );
});

it('rates a game without a tie as before', () => {
  const skills = [20e6, 25e6, 31e6].map((mu) => ({ mu, sigma: 6e6 }));
  expect(averagedChanges(skills, [2, 3, 1])).toEqual(skillChanges(skills, [2, 3, 1]));
});

it('lets a shielded rating rise, and not fall', () => {
  const [won, lost] = skillChanges([NEW_SKILL, NEW_SKILL], [1, 2]);
  expect([won, lost].map((change) => friendlyRating(addSkill(NEW_SKILL, withoutFall(NEW_SKILL, change))))).toEqual([
    1138, 1000,
  ]);
});
