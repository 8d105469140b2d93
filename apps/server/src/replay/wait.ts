import type { Wait } from '@bluffhouse/contracts';
import { holdOf, seatNames, waitingFor, type Table } from '@bluffhouse/engine';

/** Whom a game in play waits for now. Any spectator sees as much, so it gives away no secret. */
export function waitOf(table: Table, nameOf: (playerId: string) => string): Wait | null {
  if (table.status !== 'playing') return null;
  const hold = holdOf(table);
  const names = seatNames(table.seats, nameOf);
  const players = table.seats.flatMap(({ playerId, away }, seat) => {
    const isAwaited = hold ? away !== null && away !== 'removed' : waitingFor(table).includes(seat);
    return isAwaited ? [{ playerId, name: names[seat] ?? '' }] : [];
  });
  return {
    players,
    since: (hold ? null : table.askedAt) ?? table.updatedAt,
    away: hold !== null,
    paused: table.pause !== null,
  };
}
