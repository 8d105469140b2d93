import type { CancelReason, TournamentSettings, Withdrawal } from '@bluffhouse/contracts';
import type { TextId, Upcasters } from '@bluffhouse/engine';

/** What the director chose. None of it changes afterwards. */
export interface Plan {
  readonly tournamentId: string;
  readonly code: string;
  readonly directorId: string;
  readonly nameId: TextId;
  readonly game: string;
  /** As a game's log holds them. */
  readonly options: object;
  readonly settings: TournamentSettings;
  readonly rounds: number;
  readonly tableSize: number;
  readonly final: boolean;
  readonly breakSeconds: number;
  readonly checkInSeconds: number;
  readonly startsAt: string | null;
}

export interface Seating {
  readonly gameId: string;
  readonly playerIds: readonly string[];
}

export interface GameResult {
  readonly gameId: string;
  /** The revision of the game from which it follows. */
  readonly asOf: number;
  /** By seat. */
  readonly ranks: readonly number[] | null;
  /** Those who made no move, and at the end were away, had let their clock run out or had yet to check in. */
  readonly noShows: readonly string[];
}

interface EventData {
  TournamentCreated: Plan;
  PlayerEntered: { playerId: string; entropy: string; checksIn: boolean };
  PlayerWithdrew: { playerId: string; reason: Withdrawal };
  DirectorForfeited: object;
  /** With `options` only if the round cannot be played with the plan's. */
  RoundSeated: { round: number; tables: readonly Seating[]; options?: object };
  /** The round's tables are open, and have been told of each withdrawal and return up to the revision `asOf`. */
  TablesUpdated: { round: number; asOf: number };
  /** Once when a game ends, and again after each ruling on it. */
  TableScored: GameResult;
  TimeCalled: { endsAt: string };
  BreakBegan: { endsAt: string };
  TournamentPaused: object;
  TournamentResumed: object;
  TournamentFinished: object;
  TournamentCancelled: { reason: CancelReason; noteId: TextId | null };
}

export type TournamentEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: { readonly type: Each; readonly data: Readonly<EventData[Each]> };
}[Type];

/** Lists every event, with the upcasters that bring its older versions up to date. */
export const TOURNAMENT_UPCASTERS: Upcasters = {
  TournamentCreated: [],
  PlayerEntered: [],
  PlayerWithdrew: [],
  DirectorForfeited: [],
  RoundSeated: [],
  TablesUpdated: [],
  TableScored: [],
  TimeCalled: [],
  BreakBegan: [],
  TournamentPaused: [],
  TournamentResumed: [],
  TournamentFinished: [],
  TournamentCancelled: [],
} satisfies Record<keyof EventData, unknown>;
