import type { GameTypes } from '../game.js';
import type { MoveDetail } from '../shared-hands/hooks.js';
import type { Counters, FinishedGame } from '../stats.js';

/** A move that was all but sure to fail, by what its player could see, when a far better one was open. */
export interface LongShot {
  readonly round: number;
  readonly detail: MoveDetail;
}

/** How one seat played, counting only its player's own moves. */
export interface SeatPlay {
  /** How many rounds, or turns, they had a say in. */
  readonly occasions: number;
  /** The worst first. */
  readonly longShots: readonly LongShot[];
  readonly figures: Counters;
}

/** A game's part in the search for thrown games. After a change here, raise the fair-play projection's version. */
export interface ThrownGamesTest<T extends GameTypes> {
  /** By seat. */
  plays(game: FinishedGame<T>): SeatPlay[];
  describe(detail: MoveDetail, mover: string): string;
  /** Words for one player's figures, added up over games. */
  summarise(figures: Counters): string;
  /** What staff should bear in mind as they read the figures. */
  readonly caution: string;
}
