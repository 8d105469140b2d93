import { againstRules, forbidden, MAX_SEATS, Refusal } from '@bluffhouse/contracts';
import type { CommandContext, Decision } from '../decision.js';
import { seatsHeldUntil } from '../lobby.js';
import { seatOf, type Table } from '../table.js';
import { actingPlayerId, requireFreeSeat, requireLobby, requireNotBarred } from './checks.js';

/** Each request is an event, and anyone may watch a public table, so a game takes only so many. */
const MOST_REQUESTS = { perPlayer: 3, perGame: 64 };

type World = Pick<CommandContext, 'facts' | 'now'>;

/** One answer for a block and for a held seat, so that it does not say that anyone has blocked the player. */
const seatUnavailable = (): Refusal => againstRules('seat-unavailable', 'No seat is free for you at this table.');

export function requireCode(table: Table, code: string): void {
  if (code !== table.code) throw forbidden('wrong-code', "That is not this table's code.");
}

/** The checks of who comes in are for newcomers only: a host must not be able to lock out an opponent. */
function requireWelcome(table: Table, playerId: string, { facts }: World): void {
  if (table.settings.accountsOnly && !facts?.registered.has(playerId)) {
    throw forbidden('accounts-only', 'This table is for players with an account.');
  }
  if (facts?.senderIsBlocked) throw seatUnavailable();
}

export function requireMayJoin(table: Table, playerId: string, world: World): void {
  const { lobby, seats, game } = table;
  if (table.arrangement) throw seatUnavailable();
  requireLobby(table);
  requireFreeSeat(table);
  requireWelcome(table, playerId, world);
  if (world.now >= (seatsHeldUntil(table) ?? 0)) return;
  const place = lobby.expected.indexOf(playerId);
  if (seats.length + (place < 0 ? lobby.expected.length : place) >= game.maxSeats) throw seatUnavailable();
}

function requireMayRequest(table: Table, playerId: string, world: World): void {
  const { waiting, made } = table.seatRequests;
  if (table.arrangement) throw seatUnavailable();
  if (table.status === 'lobby') throw againstRules('not-started', 'The game has not started yet. Take a seat in it.');
  if (table.status === 'closed') throw againstRules('game-over', 'This game is over.');
  if (table.rematch) throw againstRules('rematch-offered', 'The next game has been offered already.');
  requireWelcome(table, playerId, world);
  if (made.filter((each) => each === playerId).length >= MOST_REQUESTS.perPlayer) {
    throw againstRules('too-many-seat-requests', `You can ask ${MOST_REQUESTS.perPlayer} times in one game.`);
  }
  if (waiting.length >= MAX_SEATS || made.length >= MOST_REQUESTS.perGame) {
    throw againstRules('too-many-seat-requests', 'Too many people have asked for a seat in the next game.');
  }
}

const needsNoSeat = (table: Table, playerId: string): boolean =>
  seatOf(table, playerId) !== null || table.seatRequests.waiting.includes(playerId);

export function requestSeat(decision: Decision, code: string): void {
  const { table, context } = decision;
  const playerId = actingPlayerId(decision);
  requireCode(table, code);
  requireNotBarred(table, playerId);
  if (needsNoSeat(table, playerId)) return;
  requireMayRequest(table, playerId, context);
  decision.add({ type: 'SeatRequested', data: { playerId } });
}

/** Whom a rematch expects is settled when it is offered. */
export function withdrawSeatRequest(decision: Decision): void {
  const { seatRequests, rematch } = decision.table;
  const playerId = actingPlayerId(decision);
  if (seatRequests.waiting.includes(playerId) && !rematch) {
    decision.add({ type: 'SeatRequestWithdrawn', data: { playerId } });
  }
}

/** Why someone with the code would get no seat: in a lobby, at this game, and later, at the next. */
export function seatRefusal(table: Table, playerId: string, world: World): Refusal | null {
  try {
    requireNotBarred(table, playerId);
    if (needsNoSeat(table, playerId)) return null;
    (table.status === 'lobby' ? requireMayJoin : requireMayRequest)(table, playerId, world);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
