import type { Odds } from '@bluffhouse/contracts';
import type { Draw } from '../fairness.js';
import type { GameTypes, ReadText, TextId } from '../game.js';

export interface Narration<State> {
  readonly before: State;
  /** What to call whoever has a host's powers. */
  readonly host: 'host' | 'director';
  readonly nameAt: (seat: number) => string;
  readonly readText: ReadText;
}

export interface RecordedMove<GameMove> {
  /** Its typed text may have been erased since, so any text stands in for that. */
  readonly move: GameMove;
  /** The ids that its texts were given, in order. */
  readonly textIds?: readonly TextId[];
}

/** What a game adds so that it can be replayed and audited. */
export interface ReplayHooks<T extends GameTypes> {
  /** One plain sentence, which anyone at the table could have been told. */
  describe(event: T['event'], narration: Narration<T['state']>): string;
  /** The chance that a move was right, from what its player could see. */
  odds?(before: T['state'], event: T['event']): Odds | null;
  /** A spectator's view, with every seat's secrets added. */
  viewAll(state: T['state'], readText: ReadText, ranks: readonly number[] | null): T['stateView'];
  /** Whether players may see all of each other's secrets once the game has ended. */
  readonly secretsEndWithGame: boolean;

  /** A live game is replayed only up to the last of these. */
  isReveal(event: T['event']): boolean;
  /** Given the events up to a reveal or the end, swaps each that still holds a secret for one without it, which `evolve` takes. */
  seal?(events: readonly T['event'][]): T['event'][];
  /** The codes of the refusals that say only that a move came at the wrong time, and so hint at no secret. */
  readonly untimelyCodes: readonly string[];

  /** The move whose first event this is, or null if no move starts so. */
  moveOf(before: T['state'], event: T['event']): RecordedMove<T['move']> | null;
  /** The event with its random parts drawn again, or null if it has none. */
  redraw(before: T['state'], event: T['event'], draw: Draw): T['event'] | null;
  /** Names content that the event was made with and that this release cannot deal again, such as "deck 2". */
  missingContent?(event: T['event']): string | null;
}
