import { forbidden, notFound, type AwayReason } from '@bluffhouse/contracts';
import { awaitedSeats } from '../arrangement.js';
import type { Decision } from '../decision.js';
import { hasEnded, holdOf, seatOf } from '../table.js';
import { requireDirector, requireOpen, requireSeated } from './checks.js';
import { beginPlay, finishGame, reconsider } from './play.js';

/** What a tournament does to its tables. Each does nothing to a game that has ended, so it can be repeated. */
export type ArrangerCommand =
  | { readonly type: 'ExcusePlayer'; readonly playerId: string; readonly reason: AwayReason }
  | { readonly type: 'FinishGame' }
  | { readonly type: 'CancelGame' };

/** An outage can stretch the wait, and whoever checked in before it may have given up since. */
function mayHaveLostSomeone({ table: { seats }, context }: Decision, checkInSeconds: number): boolean {
  return seats.some(({ away, actedAt }) => away || context.now - Date.parse(actedAt) > 2 * checkInSeconds * 1000);
}

/** A tournament cannot wait for someone who has gone. Any other game is called off, so that it costs them nothing. */
export function startIfAllAreIn(decision: Decision): void {
  const { table } = decision;
  if (!table.arrangement || table.status !== 'lobby') return;
  const { tournamentId, checkInSeconds } = table.arrangement;
  if (!tournamentId && mayHaveLostSomeone(decision, checkInSeconds)) return cancelGame(decision);
  if (awaitedSeats(table).length > 0) return;
  const entropies = table.seats.map((seat) => seat.entropy);
  beginPlay(decision, entropies, table.settings.rated, table.arrangement.tableRulesVersion);
}

/** Those who have not come are marked as away, so that nobody sits through their clocks. */
export function startWithoutLatecomers(decision: Decision): void {
  const late = awaitedSeats(decision.table);
  for (const [seat, { playerId }] of decision.table.seats.entries()) {
    if (late.includes(seat)) decision.add({ type: 'PlayerWentAway', data: { seat, playerId, reason: 'idle' } });
  }
  startIfAllAreIn(decision);
}

export function checkIn(decision: Decision, entropy: string): void {
  const { seat, playerId, away } = requireSeated(decision);
  if (decision.table.arrangement?.awaited.includes(playerId)) {
    if (decision.table.settings.rated && decision.context.facts?.barredFromRated?.has(playerId)) {
      throw forbidden('barred-from-rated', 'You have been barred from rated play, and this game is rated.');
    }
    decision.add({ type: 'PlayerCheckedIn', data: { seat, playerId, entropy } });
  }
  if (away) decision.add({ type: 'PlayerReturned', data: { seat, playerId } });
  startIfAllAreIn(decision);
}

/** The seat stays, even before the start, since its rank is part of a result. */
export function excusePlayer(decision: Decision, playerId: string, reason: AwayReason): void {
  const { table } = decision;
  const seat = seatOf(table, playerId);
  if (seat === null || hasEnded(table) || table.seats[seat]?.away === reason) return;
  decision.add({ type: 'PlayerWentAway', data: { seat, playerId, reason } });
  if (table.status === 'lobby') startIfAllAreIn(decision);
  else reconsider(decision);
}

export function removeAsDirector(decision: Decision, playerId: string): void {
  requireDirector(decision, 'decides');
  requireOpen(decision.table);
  if (seatOf(decision.table, playerId) === null) {
    throw notFound('player-not-seated', 'That player is not at this table.');
  }
  excusePlayer(decision, playerId, 'removed');
}

export function cancelGame(decision: Decision): void {
  if (!hasEnded(decision.table)) decision.add({ type: 'GameClosed', data: { reason: 'cancelled' } });
}

/** Time is called: the scores stand as they are, unless everyone has gone, and would share first place for it. */
export function finishAsItStands(decision: Decision): void {
  if (holdOf(decision.table) === 'abandoned') decision.add({ type: 'GameClosed', data: { reason: 'abandoned' } });
  else if (decision.table.status === 'playing') finishGame(decision, 'time');
  else cancelGame(decision);
}
