import { againstRules, forbidden } from '@bluffhouse/contracts';
import type { Decision } from '../decision.js';
import { hasEnded, holdOf, seatOf, type Seat, type Table } from '../table.js';

export interface Sitter extends Seat {
  readonly seat: number;
}

export function actingPlayerId({ context: { actor } }: Decision): string {
  if (actor.kind !== 'player') throw new Error(`A ${actor.kind} cannot send this command.`);
  return actor.playerId;
}

export function requireNotBarred(table: Table, playerId: string): void {
  if (table.barred.includes(playerId)) throw forbidden('removed', 'The host removed you from this table.');
}

export function requireSeated(decision: Decision): Sitter {
  const { table } = decision;
  const playerId = actingPlayerId(decision);
  requireNotBarred(table, playerId);
  const seat = seatOf(table, playerId);
  const sitter = seat === null ? undefined : table.seats[seat];
  if (seat === null || !sitter) throw forbidden('not-seated', 'You do not have a seat at this table.');
  return { seat, ...sitter };
}

export function requirePresent({ away }: Sitter): void {
  if (away) throw againstRules('seat-away', 'You are marked as away. Take your seat back first.');
}

export function requireNotArranged({ arrangement }: Table): void {
  if (arrangement) throw forbidden('table-arranged', 'This table has no host, and its seats and rules are fixed.');
}

export function requireHost(decision: Decision): Sitter {
  requireNotArranged(decision.table);
  const sitter = requireSeated(decision);
  if (sitter.playerId !== decision.table.hostId) throw forbidden('not-host', 'Only the host can do that.');
  requirePresent(sitter);
  return sitter;
}

/** `decides` is for a power that could settle who wins. */
type Power = 'helps' | 'decides';

export function requireDirector(decision: Decision, power: Power): void {
  const { table } = decision;
  const playerId = actingPlayerId(decision);
  if (!table.arrangement?.directorId) throw forbidden('not-host', 'This table has no host.');
  if (playerId !== table.arrangement.directorId) throw forbidden('not-host', 'Only the director can do that.');
  if (hasPower(table, playerId, power)) return;
  const where = power === 'decides' ? '' : ' at your own table';
  throw forbidden('director-plays', `You are playing in this tournament, so you cannot do that${where}.`);
}

export function hasPower(table: Table, playerId: string, power: Power): boolean {
  if (table.arrangement?.directorId !== playerId) return false;
  return !table.arrangement.directorPlays || (power === 'helps' && seatOf(table, playerId) === null);
}

/** Whether anyone may make the moves that a game keeps for its host. */
export function takesHostMoves(table: Table): boolean {
  return !table.arrangement || hasPower(table, table.arrangement.directorId ?? '', 'helps');
}

export function requireOpen(table: Table): void {
  if (hasEnded(table)) throw againstRules('game-over', 'This game is over.');
}

export function requireLobby(table: Table): void {
  requireOpen(table);
  if (table.status !== 'lobby') throw againstRules('already-started', 'This game has already started.');
}

export function requireFreeSeat({ seats, game }: Table): void {
  if (seats.length >= game.maxSeats) throw againstRules('table-full', `All ${game.maxSeats} seats are taken.`);
}

export function requireStarted(table: Table): void {
  requireOpen(table);
  if (table.status === 'lobby') throw againstRules('not-started', 'The game has not started yet.');
}

export function requireInPlay(table: Table): void {
  requireStarted(table);
  if (holdOf(table)) throw againstRules('on-hold', 'The table is waiting for players to come back.');
}

export function requireTurn({ progress }: Table, turn: number): void {
  if (turn === progress.turn) return;
  if (turn > progress.turn) throw againstRules('wrong-turn', `The table is at turn ${progress.turn}, not ${turn}.`);
  throw againstRules('stale-turn', 'The table moved on before that arrived. Have another look.');
}
