import { runningDeadline } from '../clock.js';
import { isTableEvent } from '../events.js';
import type { GameEvent } from '../game.js';
import type { History } from './history.js';

/** All that is kept of a refused command. */
export interface RefusedCommand {
  readonly playerId: string;
  readonly at: string;
  readonly command: string;
  readonly code: string;
  readonly turn: number | null;
}

const UNTIMELY_CODES = ['stale-turn', 'wrong-turn', 'on-hold', 'seat-away', 'unavailable'];
/** A move that names no turn is taken to answer a clock that its player missed no longer ago than this. */
const JUST_MISSED_MS = 60_000;

/** What a player tried to do can hint at what they hold, so a live game shows only mistimed tries at revealed turns. */
export function mayShowRefusal({ live, last }: History, { code, turn, at }: RefusedCommand): boolean {
  if (!live) return true;
  const { game, progress, updatedAt } = last.table;
  const untimely = UNTIMELY_CODES.includes(code) || game.replay.untimelyCodes.includes(code);
  return untimely && (turn === null ? at <= updatedAt : turn <= progress.turn);
}

/** The deadline of the decision that a refused command answered, as it stood when that decision closed. */
export function deadlineAnswered({ moments }: History, { playerId, turn, at }: RefusedCommand): string | null {
  // Every event of a command carries the deadline that the whole command leaves, so only its last one is read.
  const settled = moments.filter(({ event }, revision) => {
    return moments[revision + 1]?.event.metadata.commandId !== event.metadata.commandId;
  });
  if (turn !== null) {
    const open = settled.findLast(
      ({ table }) => table.progress.turn === turn && table.progress.waitingFor.length > 0 && table.status === 'playing',
    );
    return open ? runningDeadline(open.table) : null;
  }
  const missed = moments.findLast(({ event: recorded, table }) => {
    const event: GameEvent = recorded;
    const sinceMs = Date.parse(at) - Date.parse(table.updatedAt);
    if (!isTableEvent(event) || event.type !== 'ClockExpired' || sinceMs > JUST_MISSED_MS) return false;
    return (table.askedAt ?? at) <= at && event.data.seats.some((seat) => table.seats[seat]?.playerId === playerId);
  });
  return (missed && moments[missed.event.revision - 1]?.table.deadline) ?? null;
}
