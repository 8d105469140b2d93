import { MAX_TOURNAMENT_PLAYERS, type CancelReason, type Withdrawal } from '@bluffhouse/contracts';
import type { GameResult, Plan, Seating } from './events.js';

export interface Entrant {
  readonly playerId: string;
  /** The digest of their entropy, or empty. */
  readonly entropy: string;
  readonly checksIn: boolean;
  readonly withdrawn: Withdrawal | null;
}

export interface RoundTable extends Seating {
  readonly options: object;
  readonly result: GameResult | null;
}

/** A withdrawal or a return by someone who has a seat in a game in play. */
export interface SeatChange extends Pick<Entrant, 'playerId' | 'withdrawn'> {
  readonly revision: number;
}

/** The fold of a tournament's stream. It holds no secret but the code. */
export interface Tournament {
  readonly plan: Plan;
  readonly revision: number;
  readonly createdAt: string;
  readonly updatedAt: string;
  /** In the order of entry. Whoever withdraws before ever being seated is forgotten. */
  readonly entrants: readonly Entrant[];
  /** The player of each entry so far. */
  readonly entries: readonly string[];
  readonly barred: readonly string[];
  readonly directorForfeited: boolean;
  /** The tables of each round that has been seated, the final included. */
  readonly rounds: readonly (readonly RoundTable[])[];
  /** How many of those rounds have all their tables open. */
  readonly opened: number;
  /** The latest of each player's, until their table has been told. */
  readonly seatChanges: readonly SeatChange[];
  readonly timeCalledFor: string | null;
  readonly breakEndsAt: string | null;
  readonly pausedAt: string | null;
  readonly pauses: number;
  readonly ending: { readonly at: string; readonly cancelReason: CancelReason | null } | null;
}

export const entrantOf = ({ entrants }: Tournament, playerId: string): Entrant | undefined =>
  entrants.find((each) => each.playerId === playerId);

export const presentIds = ({ entrants }: Tournament): string[] =>
  entrants.flatMap(({ playerId, withdrawn }) => (withdrawn ? [] : [playerId]));

export const tablesInPlay = ({ rounds }: Tournament): RoundTable[] =>
  rounds.at(-1)?.filter(({ result }) => !result) ?? [];

export const roundCount = ({ rounds, final }: Plan): number => rounds + Number(final);

/** Whether the director could win. */
export const directorPlays = (tournament: Tournament): boolean =>
  !tournament.directorForfeited && entrantOf(tournament, tournament.plan.directorId) !== undefined;

export const takesEntries = ({ ending, rounds, plan, entrants }: Tournament): boolean =>
  !ending && rounds.length < plan.rounds && entrants.length < MAX_TOURNAMENT_PLAYERS;
