import type { Removal } from '@bluffhouse/contracts';
import type { EventMetadata, TableEvent } from '@bluffhouse/engine';
import type { ListedSeat } from '../tables/live-games.projection.js';

interface Removed {
  readonly playerId: string;
  readonly hostId: string;
  readonly kind: Removal['kind'];
}

/** Whom an event removes from a table with these seats. A forfeit is told twice, and the first telling counts. */
export function removedBy(
  { type, data }: TableEvent,
  { actor }: EventMetadata,
  seats: readonly ListedSeat[],
): Removed | null {
  if (actor.kind !== 'player') return null;
  const hostId = actor.playerId;
  if (type === 'PlayerLeft' && data.removed) return { playerId: data.playerId, hostId, kind: 'lobby' };
  if (type === 'PlayerWentAway' && data.reason === 'removed') return { playerId: data.playerId, hostId, kind: 'play' };
  const forfeitedTo = type === 'HostForfeited' && seats[data.removedSeat];
  return forfeitedTo ? { playerId: forfeitedTo.playerId, hostId, kind: 'forfeit' } : null;
}
