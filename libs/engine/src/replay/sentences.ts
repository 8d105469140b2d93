import { HOST_TIME_MS, type AwayReason, type ClosedReason } from '@bluffhouse/contracts';
import { isTableEvent, type FinishReason, type TableEvent } from '../events.js';
import type { GameEvent } from '../game.js';
import { listInWords } from '../lists.js';
import { seatNames } from '../names.js';
import { secondHearing } from '../ruling-forms.js';
import { describeRuling } from '../rulings.js';
import type { Table } from '../table.js';
import type { Lookups } from '../view.js';

const WENT_AWAY: Record<AwayReason, string> = {
  left: 'leaves the table',
  idle: 'has missed three clocks in a row, and is marked as away',
  removed: 'is removed by the host',
};

const CLOSED: Record<ClosedReason, string> = {
  empty: 'The table closes, since nobody is left at it.',
  abandoned: 'The table closes, since nobody came back.',
  idle: 'The table closes after half an hour with no move.',
  cancelled: 'The tournament calls the game off, with no result.',
  staff: 'A moderator ends the game, with no result.',
};

const FINISHED: Record<FinishReason, string> = {
  'played-out': 'The game is over',
  time: 'The director has called time',
  'short-handed': 'Too few players are left',
  idle: 'After half an hour with no move, those whom the table waited for forfeit',
};

const CLOSED_BY_A_PLAYER = 'A moderator who sat at this table ends the game, with no result.';

const hostWordAt = ({ arrangement }: Table): 'host' | 'director' => (arrangement ? 'director' : 'host');

/** The name that a player goes by at the first of these tables that seats them. */
export function nameAmong(tables: readonly Table[], playerId: string, { nameOf }: Lookups): string {
  for (const { seats } of tables) {
    const seat = seats.findIndex((each) => each.playerId === playerId);
    if (seat >= 0) return seatNames(seats, nameOf)[seat] ?? '';
  }
  return nameOf(playerId);
}

function describeTableEvent({ type, data }: TableEvent, before: Table, after: Table, lookups: Lookups): string {
  const name = (playerId: string): string => nameAmong([after, before], playerId, lookups);
  const named = (seats: readonly number[]): string =>
    listInWords(seats.map((seat) => name(after.seats[seat]?.playerId ?? '')));
  const host = hostWordAt(after);
  switch (type) {
    case 'GameCreated':
      if (!data.hostId) return `The table is set${data.arrangement?.tournamentId ? ' for a tournament' : ''}.`;
      return `${name(data.hostId)} opens ${data.previous ? 'a rematch' : 'the table'}.`;
    case 'HeritageRevised':
      return `A ruling has changed the game before, which now has ${data.championId ? 'a' : 'no'} sole champion.`;
    case 'OptionsChanged':
      return `${name(after.hostId ?? '')} changes the house rules.`;
    case 'PlayerJoined':
      return `${name(data.playerId)} sits down.`;
    case 'PlayerCheckedIn':
      return `${name(data.playerId)} is ready.`;
    case 'BotAdded':
      return `${name(data.playerId)} is given a seat.`;
    case 'PlayerLeft':
      return `${name(data.playerId)} ${WENT_AWAY[data.removed ? 'removed' : 'left']}.`;
    case 'HostChanged':
      return `${name(data.playerId)} becomes the host.`;
    case 'GameStarted':
      if (!after.hostId) return `${data.rated ? 'A rated' : 'The'} game starts with ${data.playerIds.length} players.`;
      return `${name(after.hostId)} starts ${data.rated ? 'a rated' : 'the'} game with ${data.playerIds.length} players.`;
    case 'HostForfeited':
      return `${name(data.playerId)} forfeits the game by removing ${named([data.removedSeat])}, who is in touch.`;
    case 'PlayerWentAway':
      if (data.reason === 'idle' && after.status === 'lobby') return `${name(data.playerId)} has not come in time.`;
      if (data.reason === 'removed' && after.arrangement) return `${name(data.playerId)} is removed by the director.`;
      return `${name(data.playerId)} ${WENT_AWAY[data.reason]}.`;
    case 'PlayerReturned':
      return `${name(data.playerId)} takes their seat back.`;
    case 'SeatHandedOver':
      return `The host hands ${name(data.from)}'s seat to ${name(data.to)}.`;
    case 'SeatRequested':
      return `${name(data.playerId)} asks for a seat in the next game.`;
    case 'SeatRequestWithdrawn':
      return `${name(data.playerId)} no longer wants a seat in the next game.`;
    case 'ClockPaused':
      return `The ${host} stops the clock.`;
    case 'ClockResumed':
      return after.hostTimeUsedMs < HOST_TIME_MS
        ? `The ${host} starts the clock again.`
        : 'The clock runs again, and the host has no time left for pauses.';
    case 'ClockExtended':
      return data.reason === 'host' ? `The ${host} adds time.` : 'The clock starts afresh, since the server was away.';
    case 'ClockExpired':
      return data.seats.length > 0 ? `Time runs out for ${named(data.seats)}.` : 'Time runs out.';
    case 'GameFinished': {
      const winners = data.ranks.flatMap((rank, seat) => (rank === 1 ? [seat] : []));
      return `${FINISHED[data.reason]}: ${named(winners)} ${winners.length === 1 ? 'wins' : 'share the win'}.`;
    }
    case 'GameClosed':
      if (data.reason === 'cancelled' && !after.arrangement?.tournamentId)
        return 'The game is called off before its start.';
      return after.closedConflicted ? CLOSED_BY_A_PLAYER : CLOSED[data.reason];
    case 'RulingMade': {
      const ruling = describeRuling(after, data, seatNames(after.seats, lookups.nameOf));
      return `${data.supersedes ? `On ${secondHearing(data)}, a` : 'A'} moderator rules: ${ruling}`;
    }
    case 'RematchOffered':
      return `${name(data.hostId)} offers a rematch.`;
  }
}

export function describeEvent(event: GameEvent, before: Table, after: Table, lookups: Lookups): string {
  if (isTableEvent(event)) return describeTableEvent(event, before, after, lookups);
  const names = seatNames(after.seats, lookups.nameOf);
  const nameAt = (seat: number): string => names[seat] ?? '';
  const narration = { before: before.state ?? {}, host: hostWordAt(after), nameAt, readText: lookups.readText };
  return after.game.replay.describe(event, narration);
}
