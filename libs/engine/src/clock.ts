import { HOLD_MS } from './grace.js';
import { hasEnded, holdOf, type Table } from './table.js';

export const IDLE_CLOSE_MS = 30 * 60_000;
export const MISSED_CLOCKS_UNTIL_AWAY = 3;
/** A deadline that is noticed later than this ran out while nobody could have moved. */
const LATE_MS = 3_000;
/** The time that players need to reconnect after an outage. */
const RECONNECT_MS = 15_000;

export const isoTime = (ms: number): string => new Date(ms).toISOString();

/** The deadline of a clock that starts now, or null if none should run. */
export function freshDeadline(table: Table, now: number, dwellSeconds = 0): string | null {
  if (table.status === 'lobby' && table.arrangement) return isoTime(now + table.arrangement.checkInSeconds * 1000);
  if (table.status !== 'playing') return null;
  const hold = holdOf(table);
  if (hold) return isoTime(now + (hold === 'short-handed' ? table.grace.leftMs : HOLD_MS));
  if (table.pause) return table.pause.endsAt;
  const { seconds } = table.progress;
  return seconds === 0 ? null : isoTime(now + (seconds + dwellSeconds) * 1000);
}

/** The deadline in force after a command took the table from `before` to `after`. */
export function deadlineAfter(before: Table, after: Table, now: number): string | null {
  if (after.status !== 'playing') return after.status === 'lobby' ? after.deadline : null;
  const hold = holdOf(after);
  if (after.progress.turn !== before.progress.turn) return freshDeadline(after, now, after.progress.dwellSeconds);
  if (hold !== holdOf(before)) {
    const { clockMs } = after.grace;
    return hold || clockMs === null ? freshDeadline(after, now) : isoTime(now + clockMs);
  }
  return after.pause && !hold ? after.pause.endsAt : after.deadline;
}

/** The deadline of a decision or of a hold, which the end of a pause is not. */
export const runningDeadline = (table: Table): string | null => (table.pause && !holdOf(table) ? null : table.deadline);

/** What the server's clock does to a table. Each is checked again when it is decided, so a repeat does nothing. */
export type ClockCommand =
  | { readonly type: 'ExpireClock'; readonly deadline: string }
  | { readonly type: 'ExtendClock'; readonly deadline: string }
  | { readonly type: 'CloseIdleTable' };

/** When the clock next needs to look at a table. `upSince` is when the server last became able to take commands. */
export function wakeTime(table: Table, upSince: number): number | null {
  if (hasEnded(table)) return null;
  if (table.deadline) return Date.parse(table.deadline);
  return Math.max(Date.parse(table.updatedAt), upSince) + IDLE_CLOSE_MS;
}

export function dueCommand(table: Table, now: number, upSince: number): ClockCommand | null {
  const due = wakeTime(table, upSince);
  if (due === null || now < due) return null;
  if (!table.deadline) return { type: 'CloseIdleTable' };
  const ranThroughOutage = Date.parse(table.updatedAt) < upSince && due < upSince + RECONNECT_MS;
  return { type: ranThroughOutage || now - due > LATE_MS ? 'ExtendClock' : 'ExpireClock', deadline: table.deadline };
}
