// A player's rating over time. A game adds a point at its end; a ruling makes the line be drawn again, as if voided
// games had never been played, and with a point of its own for each time that it changed a game's ranks.
import type { StatRating, Transaction } from '@bluffhouse/db';
import type { EndedSeat, RatingStep } from './ended-game.js';
import { addSkill, friendlyRating, NEW_SKILL, sameSkill, type Skill } from './ratings.js';

interface RatedGame {
  readonly sequence: number;
  readonly endedAt: Date;
  readonly change: Skill;
  readonly rerated: readonly RatingStep[] | null;
}

/** The seat's steps once a ruling has given it `change`. A game keeps them while it is void, for an appeal. */
export function stepsAfterRuling(old: EndedSeat, change: Skill | undefined, at: Date, after: number): RatingStep[] {
  const step = (made: Skill): RatingStep => ({ change: made, at: at.toISOString(), after });
  const steps = old.rerated ?? (old.change ? [step(old.change)] : []);
  return change && !sameSkill(change, steps.at(-1)?.change) ? [...steps, step(change)] : [...steps];
}

function pointsOf({
  sequence,
  endedAt,
  change,
  rerated,
}: RatedGame): { place: number; at: Date; ruling: boolean; by: Skill }[] {
  const [first, ...later] = rerated ?? [];
  const rulings = later.map((step, index) => ({
    place: step.after + 0.5,
    at: new Date(step.at),
    ruling: true,
    by: addSkill(step.change, rerated?.[index]?.change ?? change, -1),
  }));
  return [{ place: sequence, at: endedAt, ruling: false, by: first?.change ?? change }, ...rulings];
}

/** Reads the player's games, which must be stored already. */
export async function ratingLineOf(transaction: Transaction, playerId: string, game: string): Promise<StatRating[]> {
  const games = await transaction.$queryRaw<RatedGame[]>`
    select sequence, g.ended_at as "endedAt", seat -> 'change' as change, seat -> 'rerated' as rerated
    from read.stat_history h join read.stat_games g using (sequence), jsonb_array_elements(g.seats) seat
    where h.player_id = ${playerId}::uuid and h.with_id = ${playerId}::uuid and h.game = ${game}
      and seat ->> 'playerId' = ${playerId} and seat -> 'change' is not null
    order by sequence`;
  let skill = NEW_SKILL;
  return games
    .flatMap(pointsOf)
    .sort((a, b) => a.place - b.place || a.at.getTime() - b.at.getTime())
    .map(({ at, ruling, by }, index) => {
      skill = addSkill(skill, by);
      return { playerId, game, step: index + 1, at, rating: friendlyRating(skill), ruling };
    });
}
