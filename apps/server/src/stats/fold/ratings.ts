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

export const sameSkill = (one?: Skill, other?: Skill): boolean => one?.mu === other?.mu && one?.sigma === other?.sigma;

/** What players are shown: the skill that they very probably have at least. */
export const friendlyRating = (skill: Skill): number =>
  Math.round(STARTING_RATING + POINTS_PER_UNIT * ordinal(fromSkill(skill)));

/** By seat: what these ranks do to players who came to the table with these skills. */
export function skillChanges(before: readonly Skill[], ranks: readonly number[]): Skill[] {
  const teams = before.map((skill) => [fromSkill(skill)]);
  const after = rate(teams, { rank: [...ranks] }).flat();
  return after.map((skill, seat) => addSkill(toSkill(skill), before[seat] ?? NEW_SKILL, -1));
}

const NO_CHANGE: Skill = { mu: 0, sigma: 0 };

/** No change at all in place of one that would lower the rating, or the skill behind it. */
export const withoutFall = (skill: Skill, change: Skill): Skill =>
  change.mu < 0 || friendlyRating(addSkill(skill, change)) < friendlyRating(skill) ? NO_CHANGE : change;

/**
 * As `skillChanges`, but players who share a rank each get the mean of what the shared places would have given them.
 * The others in a tie are taken once from the strongest down and once from the weakest up, so seats do not matter.
 */
export function averagedChanges(before: readonly Skill[], ranks: readonly number[]): Skill[] {
  if (new Set(ranks).size === ranks.length) return skillChanges(before, ranks);
  const players = before.map((skill, seat) => ({ skill, rank: ranks[seat] ?? 0 }));
  const places = players.map((_, place) => place + 1);
  return players.map((player) => {
    const ahead = players.filter(({ rank }) => rank < player.rank).length;
    const shared = players.filter(({ rank }) => rank === player.rank).map((_, offset) => ahead + offset);
    const changes = [1, -1].flatMap((direction) => {
      const others = players
        .filter((other) => other !== player)
        .sort((a, b) => a.rank - b.rank || direction * (a.skill.mu - b.skill.mu || a.skill.sigma - b.skill.sigma))
        .map(({ skill }) => skill);
      return shared.map((place) => skillChanges(others.toSpliced(place, 0, player.skill), places)[place] ?? NO_CHANGE);
    });
    const { mu, sigma } = changes.reduce((sum, change) => addSkill(sum, change));
    return { mu: Math.round(mu / changes.length), sigma: Math.round(sigma / changes.length) };
  });
}
