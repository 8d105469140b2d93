import { againstRules, notFound, OUT_OF_TOUCH_MS, type AwayReason } from '@bluffhouse/contracts';
import type { Decision } from '../decision.js';
import { takeOverAt } from '../lobby.js';
import { limitsHost } from '../rated-play.js';
import { hasEnded, isPresentHuman, seatOf, type Seat } from '../table.js';
import { excusePlayer, removeAsDirector } from './arranged.js';
import {
  requireHost,
  requireNotArranged,
  requireOpen,
  requirePresent,
  requireSeated,
  requireStarted,
} from './checks.js';
import { reconsider } from './play.js';

function keepHostPresent(decision: Decision): void {
  const { seats, hostId } = decision.table;
  const present = seats.filter(isPresentHuman);
  const [heir] = present;
  if (hostId && heir && !present.some((seat) => seat.playerId === hostId)) {
    decision.add({ type: 'HostChanged', data: { playerId: heir.playerId } });
  }
}

export function afterSeatChange(decision: Decision): void {
  keepHostPresent(decision);
  reconsider(decision);
}

function vacate(decision: Decision, seat: number, { playerId, bot }: Seat, reason: AwayReason): void {
  if (decision.table.status === 'playing') {
    decision.add({ type: 'PlayerWentAway', data: { seat, playerId, reason } });
  } else {
    decision.add({ type: 'PlayerLeft', data: { playerId, removed: reason === 'removed' && !bot } });
    if (!decision.table.seats.some(isPresentHuman)) decision.add({ type: 'GameClosed', data: { reason: 'empty' } });
  }
  afterSeatChange(decision);
}

export function leaveGame(decision: Decision): void {
  const sitter = requireSeated(decision);
  if (decision.table.arrangement) excusePlayer(decision, sitter.playerId, 'left');
  else if (!hasEnded(decision.table) && !sitter.away) vacate(decision, sitter.seat, sitter, 'left');
}

export function returnToSeat(decision: Decision): void {
  const { seat, playerId, away } = requireSeated(decision);
  if (!away) return;
  requireOpen(decision.table);
  decision.add({ type: 'PlayerReturned', data: { seat, playerId } });
  afterSeatChange(decision);
}

export function removePlayer(decision: Decision, playerId: string): void {
  const { table } = decision;
  if (table.arrangement) return removeAsDirector(decision, playerId);
  const host = requireHost(decision);
  requireOpen(table);
  const seat = seatOf(table, playerId);
  const target = seat === null ? undefined : table.seats[seat];
  if (seat === null || !target) throw notFound('player-not-seated', 'That player is not at this table.');
  if (seat === host.seat) throw againstRules('cannot-remove', 'To go yourself, leave the table.');
  if (target.bot && table.status === 'playing') throw againstRules('cannot-remove', 'A bot stays until the game ends.');
  if (limitsHost(table) && !isOutOfTouch(decision, target)) {
    decision.add({ type: 'HostForfeited', data: { seat: host.seat, playerId: host.playerId, removedSeat: seat } });
  }
  vacate(decision, seat, target, 'removed');
}

function isOutOfTouch(decision: Decision, { playerId, away, actedAt }: Seat): boolean {
  if (decision.facts.connected.has(playerId)) return false;
  return away !== null || decision.context.now - Date.parse(actedAt) >= OUT_OF_TOUCH_MS;
}

/** A seat comes with its secrets, so it changes hands only if its guest is gone and cannot sign in again. */
export function handOverSeat(decision: Decision, seat: number, to: string): void {
  const { table } = decision;
  const refuse = (detail: string): Error => againstRules('cannot-hand-over', detail);
  const host = requireHost(decision);
  requireStarted(table);
  const holder = table.seats[seat];
  if (!holder || holder.bot || holder.away === 'removed' || seat === host.seat) {
    throw refuse("Only another guest's seat can be handed over.");
  }
  if (decision.facts.registered.has(holder.playerId))
    throw refuse('That player has an account, and can sign in again.');
  if (!isOutOfTouch(decision, holder)) throw refuse('That player was here a moment ago. Give them half a minute.');
  if (table.barred.includes(to) || seatOf(table, to) !== null) throw refuse('That player has had a seat here already.');
  if (!decision.facts.connected.has(to)) throw refuse('The new player must have this table open.');
  if (table.settings.accountsOnly && !decision.facts.registered.has(to)) {
    throw refuse('This table is for players with an account.');
  }
  decision.add({ type: 'SeatHandedOver', data: { seat, from: holder.playerId, to } });
  afterSeatChange(decision);
}

export function claimHost(decision: Decision): void {
  const { table } = decision;
  const sitter = requireSeated(decision);
  requireNotArranged(table);
  requireOpen(table);
  requirePresent(sitter);
  if (sitter.playerId === table.hostId) return;
  const host = table.seats.find((seat) => seat.playerId === table.hostId);
  const isHostIdle = decision.context.now >= (takeOverAt(table) ?? Infinity);
  if (host && !isHostIdle && !isOutOfTouch(decision, host)) {
    throw againstRules('host-present', 'The host was here a moment ago. Give them half a minute.');
  }
  decision.add({ type: 'HostChanged', data: { playerId: sitter.playerId } });
}
