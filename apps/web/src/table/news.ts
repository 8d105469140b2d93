import type { EventView, View } from '@bluffhouse/contracts';
import { isolated } from '../lib/words';

/** The only events that a table's page asks for: the view tells all the rest. */
export const NEWS_EVENTS = [
  'PlayerLeft',
  'PlayerWentAway',
  'HostForfeited',
  'ClockResumed',
  'PlayerReturned',
  'HostChanged',
  'SeatHandedOver',
  'SeatRequested',
  'ClockExtended',
  'RulingMade',
] as const;

/** What is worth a passing notice, among the things that happen to a table outside its game. */
export function newsOf(
  { type, data, actor }: EventView,
  { seats, seatRequests, arrangement, closedReason }: View,
  playerId: string | undefined,
): string | null {
  if (actor.kind === 'player' && actor.playerId === playerId) return null;
  const subject = data['playerId'] ?? data['to'];
  const mine = subject === playerId;
  const name = isolated([...seats, ...seatRequests].find((seat) => seat.playerId === subject)?.name ?? 'A player');
  const removed = data['removed'] === true || data['reason'] === 'removed';
  const host = arrangement ? 'The director' : 'The host';
  switch (NEWS_EVENTS.find((each) => each === type)) {
    case 'PlayerLeft':
      return mine && removed ? 'The host removed you from this table.' : null;
    case 'PlayerWentAway':
      if (closedReason === 'cancelled') return null;
      if (removed) return `${host} removed ${mine ? 'you' : name} from this table.`;
      if (arrangement && data['reason'] === 'idle') return mine ? null : `The game goes on without ${name}.`;
      return mine ? null : `${name} ${data['reason'] === 'idle' ? 'stopped answering' : 'left the table'}.`;
    case 'HostForfeited':
      return `${name} has forfeited this game, and will rank last.`;
    case 'ClockResumed':
      return actor.kind === 'clock' ? 'The host’s time for pauses is up. The clock runs again.' : null;
    case 'PlayerReturned':
      return `${name} is back.`;
    case 'HostChanged':
      return mine ? 'You are the host now.' : `${name} is the host now.`;
    case 'SeatHandedOver':
      return `The host handed a seat to ${mine ? 'you' : name}.`;
    case 'SeatRequested':
      return `${name} would like a seat in the next game.`;
    case 'ClockExtended':
      return data['reason'] === 'host' ? `${host} added time.` : 'The clock was reset after an outage.';
    case 'RulingMade':
      return `A moderator has ruled: ${String(data['summary'])}`;
    default:
      return null;
  }
}
