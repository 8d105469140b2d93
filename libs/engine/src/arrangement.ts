import { malformed } from '@bluffhouse/contracts';
import type { Game } from './game.js';
import type { Table } from './table.js';

/** A table whose seats the server filled. It has no host, and starts by itself. */
export interface Arrangement {
  readonly tournamentId: string | null;
  /** Has a host's powers, and needs no seat for them. */
  readonly directorId: string | null;
  /** The director could win the tournament, and so may do nothing that decides a game. */
  readonly directorPlays: boolean;
  /** The players whose `JoinGame` the start waits for. */
  readonly awaited: readonly string[];
  readonly checkInSeconds: number;
  /** The version that the game will begin under. */
  readonly tableRulesVersion: number;
}

export const awaitedSeats = ({ status, seats, arrangement }: Table): number[] =>
  status === 'lobby'
    ? seats.flatMap(({ playerId, away }, seat) => (!away && arrangement?.awaited.includes(playerId) ? [seat] : []))
    : [];

/** Those whom the table has started or closed without, and who have neither come since nor said that they will not. */
export const noShowSeats = ({ status, seats, arrangement }: Table): number[] =>
  seats.flatMap(({ playerId, away }, seat) =>
    status !== 'lobby' && (away ?? 'idle') === 'idle' && arrangement?.awaited.includes(playerId) ? [seat] : [],
  );

/** Refuses options under which a table could wait for ever, or which need a host to pick a seat. */
export function requireFitWithoutHost(game: Game, options: object): void {
  const unfit = (name: string, why: string): Error =>
    malformed('unfit-options', `${name}: ${why}`).atField(`options.${name}`, why);
  const [untimed] = game.untimedOptions(options);
  if (untimed) throw unfit(untimed, 'Every decision needs a clock here, and this leaves one without.');
  const picked = game.seatOptions?.find((name) => (options as Record<string, unknown>)[name] !== null);
  if (picked) throw unfit(picked, 'Seats are drawn by lot here, so none can be picked.');
}
