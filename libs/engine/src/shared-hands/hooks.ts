import type { GameTypes } from '../game.js';

/** The numbers from which a game puts a move into words. */
export type MoveDetail = Readonly<Record<string, number>>;

export interface Fit {
  /**
   * How well the move suits the other hand. It is never negative, and its mean over all the hands that could have been
   * dealt there is 1, whichever move was made. The bound on false flags rests on that.
   */
  readonly ratio: number;
  readonly detail: MoveDetail;
}

/** The first decision after a deal. Nobody has yet made a move that could tell of their own hand, or of one they saw. */
export interface Opening {
  readonly round: number;
  readonly seat: number;
  /** The other seats that were dealt a hand. */
  readonly others: readonly number[];
  /** The index of the event that dealt the hands. */
  readonly dealtAt: number;
  /** Null if the clock made the move, or the round ended without one. `at` is the index of its event. */
  readonly move: { readonly at: number; fitTo(other: number): Fit } | null;
}

/** A game's part in the test for shared hands. After a change here, raise the fair-play projection's version. */
export interface SharedHandsTest<T extends GameTypes> {
  /** One for every deal, however its round ended: to leave some out would let players choose the evidence. */
  openings(options: T['options'], events: readonly T['event'][]): Opening[];
  describe(detail: MoveDetail, mover: string, other: string): string;
}
