import type { GameEvent } from './game.js';
import { isUnderFirstRules } from './rated-play.js';
import { holdOf, type Table } from './table.js';

/** How long a table on hold waits for its players. */
export const HOLD_MS = 2 * 60_000;

/** Keeps leaving and returning from buying time, at a table that waits when it is short-handed. */
export interface Grace {
  /** What is left of the wait that all of a game's short-handed holds share. */
  readonly leftMs: number;
  /** What was on the clock when a player's leaving held play. Null if the clock is to start afresh. */
  readonly clockMs: number | null;
}

export const FULL_GRACE: Grace = { leftMs: HOLD_MS, clockMs: null };

const COMING_AND_GOING = new Set(['PlayerWentAway', 'PlayerReturned', 'SeatHandedOver']);

/**
 * Null if nothing changes. It reads `before.deadline` only at events that open their command: at a later one, a replay
 * already has the deadline that the whole command leaves.
 */
export function graceChange(before: Table, after: Table, { type, data }: GameEvent, at: string): Grace | null {
  if (!COMING_AND_GOING.has(type) || isUnderFirstRules(before)) return null;
  const [was, is] = [holdOf(before), holdOf(after)];
  if (was === is) return null;
  const { grace, deadline, pause } = before;
  const remainingMs = deadline === null ? null : Math.max(0, Date.parse(deadline) - Date.parse(at));
  if (was === 'short-handed') return { ...grace, leftMs: remainingMs ?? grace.leftMs };
  if (was === 'abandoned') return null;
  const keepsClock = is === 'short-handed' && 'reason' in data && data.reason === 'left' && !pause;
  return { ...grace, clockMs: keepsClock ? remainingMs : null };
}
