import type { TableEvent } from './events.js';
import { hostTimeLeftMs, isHostAwaited, limitsHost } from './rated-play.js';
import type { Table } from './table.js';

type ClockEvent = TableEvent<'ClockPaused' | 'ClockResumed' | 'ClockExtended'>;

/** The time that a pause took, and what resuming added to a clock that had nearly run out. */
function costOfPause({ pause, progress }: Table, deadline: string | null, now: number): number {
  if (!pause) return 0;
  const remainingMs = pause.turn === progress.turn ? pause.remainingMs : null;
  const addedMs = deadline && remainingMs !== null ? Date.parse(deadline) - now - remainingMs : 0;
  return now - Date.parse(pause.since) + Math.max(0, addedMs);
}

/** Folds a change to the clock, and charges the host of a rated game for it. */
export function clockChange(table: Table, { type, data }: ClockEvent, at: string): Partial<Table> {
  const now = Date.parse(at);
  const charged = (ms: number): number => table.hostTimeUsedMs + (limitsHost(table) ? ms : 0);
  switch (type) {
    case 'ClockPaused': {
      const endsAt = limitsHost(table) ? new Date(now + hostTimeLeftMs(table)).toISOString() : null;
      return { pause: { turn: table.progress.turn, remainingMs: data.remainingMs, since: at, endsAt } };
    }
    case 'ClockResumed':
      return { pause: null, deadline: data.deadline, hostTimeUsedMs: charged(costOfPause(table, data.deadline, now)) };
    case 'ClockExtended': {
      const isOwn = data.reason === 'host' && isHostAwaited(table);
      const addedMs = isOwn ? Date.parse(data.deadline) - Math.max(Date.parse(table.deadline ?? at), now) : 0;
      return { deadline: data.deadline, hostTimeUsedMs: charged(addedMs) };
    }
  }
}
