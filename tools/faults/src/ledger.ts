// What the players note of all that they send and are told.

export interface PlayedGame {
  readonly id: string;
  seenToEnd: boolean;
}

export interface SentCommand {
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
  readonly commands: SentCommand[];
  readonly sightings: Sighting[];
}
