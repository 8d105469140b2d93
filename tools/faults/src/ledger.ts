// What the players note of all that they send and are told.
import type { TournamentView } from '@bluffhouse/contracts';

export interface PlayedTournament {
  readonly id: string;
  /** The last that each of its players was shown. */
  readonly seen: readonly (TournamentView | undefined)[];
}

export interface PlayedGame {
  readonly id: string;
  seenToEnd: boolean;
}

export interface SentCommand {
  /** For a tournament's command, the name of its stream. */
  readonly gameId: string;
  readonly playerId: string;
  readonly id: string;
  readonly type: string;
  /** False if it was refused. */
  readonly acknowledged: boolean;
}

/** A view and the events that came with it, as fingerprints. */
export interface Sighting {
  readonly gameId: string;
  readonly playerId: string;
  readonly revision: number;
  readonly view: string;
  readonly events: readonly (readonly [revision: number, seen: string])[];
}

export interface Ledger {
  readonly games: PlayedGame[];
  readonly tournaments: PlayedTournament[];
  readonly commands: SentCommand[];
  readonly sightings: Sighting[];
}
