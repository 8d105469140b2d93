import { STARTING_RATING } from '@bluffhouse/contracts';
import { ordinal, rate, rating } from 'openskill';

/** In millionths, so that changes add and subtract exactly. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** The rated games that it takes to be on a leaderboard. After a change, raise the projection's version. */
export const MINIMUM_GAMES = 5;

const UNIT = 1e6;
const POINTS_PER_UNIT = 40;
/** Many rulings, each applied out of its turn, could add up to a sigma that no game gives. */
const LEAST_SIGMA = 0.5;

const toSkill = ({ mu, sigma }: Skill): Skill => ({ mu: Math.round(mu * UNIT), sigma: Math.round(sigma * UNIT) });
const fromSkill = ({ mu, sigma }: Skill): Skill => ({ mu: mu / UNIT, sigma: Math.max(LEAST_SIGMA, sigma / UNIT) });

export const NEW_SKILL = toSkill(rating());

export const addSkill = (skill: Skill, change: Skill, times = 1): Skill => ({
  mu: skill.mu + times * change.mu,
  sigma: skill.sigma + times * change.sigma,
});

/** What players are shown: the skill that they very probably have at least. */
export const friendlyRating = (skill: Skill): number =>
  Math.round(STARTING_RATING + POINTS_PER_UNIT * ordinal(fromSkill(skill)));

/** By seat: what these ranks do to players who came to the table with these skills. */
export function skillChanges(before: readonly Skill[], ranks: readonly number[]): Skill[] {
  const teams = before.map((skill) => [fromSkill(skill)]);
  const after = rate(teams, { rank: [...ranks] }).flat();
  return after.map((skill, seat) => addSkill(toSkill(skill), before[seat] ?? NEW_SKILL, -1));
}
