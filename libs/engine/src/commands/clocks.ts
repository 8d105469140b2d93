import { againstRules, HOST_EXPIRY_MS } from '@bluffhouse/contracts';
import { freshDeadline, IDLE_CLOSE_MS, isoTime, MISSED_CLOCKS_UNTIL_AWAY, runningDeadline } from '../clock.js';
import type { Decision } from '../decision.js';
import { playerExpiryMs } from '../expiry.js';
import { hostTimeLeftMs, isHostAwaited, limitsHost } from '../rated-play.js';
import { botLevelOf, hasEnded, holdOf, waitingFor } from '../table.js';
import { startWithoutLatecomers } from './arranged.js';
import {
  actingPlayerId,
  hasPower,
  requireDirector,
  requireHost,
  requireInPlay,
  requirePresent,
  requireSeated,
  requireTurn,
} from './checks.js';
import { finishGame, finishIfOver, forfeitedSeats } from './play.js';
import { afterSeatChange } from './seats.js';

function requireHostInPlay(decision: Decision): void {
  if (decision.table.arrangement) requireDirector(decision, 'helps');
  else requireHost(decision);
  requireInPlay(decision.table);
}

export function pauseClock(decision: Decision): void {
  requireHostInPlay(decision);
  const { pause, deadline } = decision.table;
  if (pause || hostTimeLeftMs(decision.table) === 0) return;
  const remainingMs = deadline === null ? null : Math.max(0, Date.parse(deadline) - decision.context.now);
  decision.add({ type: 'ClockPaused', data: { remainingMs } });
}

/** Enough to notice that the clock runs again. */
const MIN_RESUMED_MS = 5_000;

export function resumeClock(decision: Decision): void {
  requireHostInPlay(decision);
  endPause(decision);
}

function endPause(decision: Decision): void {
  const { table, context } = decision;
  if (!table.pause) return;
  const remainingMs = table.pause.turn === table.progress.turn ? table.pause.remainingMs : null;
  const leastMs = Math.min(MIN_RESUMED_MS, table.progress.seconds * 1000);
  const deadline =
    remainingMs === null
      ? freshDeadline({ ...table, pause: null }, context.now)
      : isoTime(context.now + Math.max(remainingMs, leastMs));
  decision.add({ type: 'ClockResumed', data: { deadline } });
}

export function addTime(decision: Decision, turn: number, seconds: number): void {
  requireHostInPlay(decision);
  const { table, context } = decision;
  requireTurn(table, turn);
  const running = runningDeadline(table);
  if (!running) throw againstRules('no-clock', 'No clock is running.');
  const granted = isHostAwaited(table) ? Math.min(seconds, Math.floor(hostTimeLeftMs(table) / 1000)) : seconds;
  if (granted === 0) return;
  const deadline = Math.max(Date.parse(running), context.now) + granted * 1000;
  if (deadline > context.now + IDLE_CLOSE_MS) throw againstRules('clock-full', 'A clock holds 30 minutes at most.');
  decision.add({ type: 'ClockExtended', data: { deadline: isoTime(deadline), reason: 'host' } });
}

function timeOut(decision: Decision): void {
  const { table } = decision;
  const seats = waitingFor(table).filter((seat) => !botLevelOf(table, seat));
  decision.add({ type: 'ClockExpired', data: { turn: table.progress.turn, seats } });
  decision.play((state, context) => table.game.timeOut(state, context));
  finishIfOver(decision);
  if (hasEnded(decision.table)) return;
  for (const [seat, { playerId, missedClocks, finished }] of decision.table.seats.entries()) {
    if (seats.includes(seat) && !finished && missedClocks >= MISSED_CLOCKS_UNTIL_AWAY) {
      decision.add({ type: 'PlayerWentAway', data: { seat, playerId, reason: 'idle' } });
    }
  }
  afterSeatChange(decision);
}

/** How long a decision must have waited before the sender may expire it, if they may at all. */
function patienceOfSender(decision: Decision): number {
  const { table } = decision;
  const playerId = actingPlayerId(decision);
  if (hasPower(table, playerId, 'decides')) return HOST_EXPIRY_MS;
  const asPlayerMs = playerId === table.hostId ? null : playerExpiryMs(table);
  if (asPlayerMs !== null) requirePresent(requireSeated(decision));
  else if (table.arrangement) requireDirector(decision, 'decides');
  else requireHost(decision);
  return asPlayerMs ?? HOST_EXPIRY_MS;
}

export function expireDecision(decision: Decision, turn: number): void {
  const { table, context } = decision;
  const patienceMs = patienceOfSender(decision);
  requireInPlay(table);
  requireTurn(table, turn);
  const inWords = patienceMs === HOST_EXPIRY_MS ? 'a minute' : 'two minutes';
  const waitMs = Date.parse(table.askedAt ?? table.updatedAt) + patienceMs - context.now;
  if (waitMs > 0) throw againstRules('too-soon', `Give them ${inWords}: ${Math.ceil(waitMs / 1000)} s to go.`);
  timeOut(decision);
}

export function expireClock(decision: Decision, deadline: string): void {
  const { table, context } = decision;
  if (table.deadline !== deadline || context.now < Date.parse(deadline)) return;
  const hold = holdOf(table);
  if (table.status === 'lobby') startWithoutLatecomers(decision);
  else if (hold === 'abandoned') decision.add({ type: 'GameClosed', data: { reason: 'abandoned' } });
  else if (hold === 'short-handed') finishGame(decision, 'short-handed');
  else if (table.pause) endPause(decision);
  else timeOut(decision);
}

export function extendClock(decision: Decision, missed: string): void {
  const { table, context } = decision;
  if (table.deadline !== missed) return;
  const deadline = freshDeadline({ ...table, pause: null }, context.now);
  if (!runningDeadline(table)) decision.add({ type: 'ClockResumed', data: { deadline } });
  else if (deadline) decision.add({ type: 'ClockExtended', data: { deadline, reason: 'outage' } });
}

export function closeIdleTable(decision: Decision): void {
  const { table, context } = decision;
  if (hasEnded(table) || table.deadline || context.now < Date.parse(table.updatedAt) + IDLE_CLOSE_MS) return;
  const forfeited = limitsHost(table) || table.arrangement ? forfeitedSeats(table, waitingFor(table)) : null;
  // If everyone forfeits, nobody has won.
  if (forfeited && forfeited.length < table.seats.length) finishGame(decision, 'idle', forfeited);
  else decision.add({ type: 'GameClosed', data: { reason: 'idle' } });
}
