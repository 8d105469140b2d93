import type { GameResult } from '@bluffhouse/contracts';
import type { StatGame } from '@bluffhouse/db';
import {
  disqualifiedBy,
  factsOf,
  isShielded,
  isUnderFirstRules,
  type RecordedEvent,
  type Seat,
  type SeatFacts,
  type Table,
} from '@bluffhouse/engine';
import { addSkill, friendlyRating, type Skill } from './ratings.js';

/** What a game did to a player's skill, as of a ruling that was made `after` the game with that sequence had ended. */
export interface RatingStep {
  readonly change: Skill;
  readonly at: string;
  readonly after: number;
}

export interface EndedSeat {
  /** The seat's last holder. */
  readonly playerId: string;
  readonly bot: Seat['bot'];
  readonly rank: number | null;
  readonly facts: SeatFacts | null;
  /** Removed by the host while in touch, so their rating does not fall. */
  readonly shielded?: true;
  /** In a rated game: the skill that the player came with, and what the ranks in force do to it. */
  readonly before?: Skill;
  readonly change?: Skill;
  /** Once a rated game has been ruled on: each change that it has had. The first dates from the game's own end. */
  readonly rerated?: readonly RatingStep[];
}

export type EndedGame = Omit<StatGame, 'seats'> & { readonly seats: readonly EndedSeat[] };

/** A game as its stream alone tells it: without its place in the log, or the ratings that depend on that. */
export type Ending = Omit<EndedGame, 'sequence'> & {
  /** A game of the first rules keeps the rating of its ties, which could put a shared win below third place. */
  readonly averagesTies?: boolean;
};

export const asEnded = (row: StatGame): EndedGame => row as unknown as EndedGame;

export const peopleAt = ({ seats }: Ending): EndedSeat[] => seats.filter((seat) => !seat.bot);

export const ratingChangeOf = ({ before, change }: Pick<EndedSeat, 'before' | 'change'>): number | null =>
  before && change ? friendlyRating(addSkill(before, change)) - friendlyRating(before) : null;

export function resultOf({ status }: Ending, { rank }: EndedSeat): GameResult {
  if (status === 'finished') return rank === 1 ? 'won' : 'lost';
  return status === 'voided' ? 'void' : 'unfinished';
}

/** Null for a game that has not ended, or never started. */
export function endingOf(table: Table, events: readonly RecordedEvent[]): Ending | null {
  const started = events.find(({ type }) => type === 'GameStarted');
  if (!started || !table.endedAt) return null;
  const facts = factsOf(table, events);
  const endedAt = new Date(table.endedAt);
  return {
    id: table.id,
    game: table.game.id,
    status: table.status,
    isPublic: table.settings.visibility === 'public',
    rated: table.rated,
    averagesTies: !isUnderFirstRules(table),
    endedAt,
    rounds: table.progress.round,
    seconds: Math.max(0, Math.round((endedAt.getTime() - Date.parse(started.metadata.at)) / 1000)),
    variations: table.game.stats?.variations.filter((each) => each.isOn(table.options)).map(({ id }) => id) ?? [],
    seats: table.seats.map(({ playerId, bot }, seat) => ({
      playerId,
      bot,
      rank: table.ranks?.[seat] ?? null,
      facts: bot ? null : (facts[seat] ?? null),
      ...(isShielded(table, seat) && !disqualifiedBy(table.rulings).includes(seat) && { shielded: true }),
    })),
  };
}
