import type { EventView, View } from '@bluffhouse/contracts';
import { awaitedSeats, noShowSeats } from './arrangement.js';
import { isoTime, runningDeadline } from './clock.js';
import { takesHostMoves } from './commands/checks.js';
import { hasWalkedOut } from './commands/play.js';
import { isTableEvent, type RecordedEvent, type TableEvent } from './events.js';
import { playerExpiryMs } from './expiry.js';
import type { GameEvent, ReadText } from './game.js';
import { inheritanceOf } from './inheritance.js';
import { seatsHeldUntil, takeOverAt } from './lobby.js';
import { seatNames } from './names.js';
import { hostTimeLeftMs, limitsHost } from './rated-play.js';
import { sameJson } from './replay/same.js';
import { describeRuling, stateInForce, viewRuling } from './rulings.js';
import { hasEnded, holdOf, seatOf, waitingFor, type Table } from './table.js';
import { upcast } from './versions.js';

/** The kind of text that only its writer is ever shown: not staff, nor the next holder of their seat. */
export const PRIVATE_NOTE = 'note';

/** Joins in what the log does not hold. */
export interface Lookups {
  readonly nameOf: (playerId: string) => string;
  readonly readText: ReadText;
}

type OwnField = 'code' | 'you' | 'state';

/** One viewer's view, with the part that is the same for everybody kept apart. */
export interface SplitView extends Pick<View, OwnField> {
  readonly common: Omit<View, OwnField>;
}

export const wholeView = ({ common, code, you, state }: SplitView): View => ({ ...common, code, you, state });

const viewRatedPlay = (table: Table): View['ratedPlay'] => ({
  hostTimeMs: hostTimeLeftMs(table),
  pauseEndsAt: table.pause?.endsAt ?? null,
  forfeited: [...new Set(table.removals.map(({ host }) => host))],
  idle: table.result?.reason === 'idle' ? table.progress.waitingFor.filter((seat) => !table.seats[seat]?.away) : [],
  shielded: table.removals.map(({ removed }) => removed),
});

function viewArrangement(table: Table): View['arrangement'] {
  if (!table.arrangement) return null;
  const { tournamentId, directorId, directorPlays } = table.arrangement;
  return { tournamentId, directorId, directorPlays, awaited: awaitedSeats(table), noShows: noShowSeats(table) };
}

/** People without a seat, named so that none passes for someone who has one. */
function viewPeople({ seats }: Table, playerIds: readonly string[], nameOf: Lookups['nameOf']): View['seatRequests'] {
  if (playerIds.length === 0) return [];
  const names = seatNames([...seats, ...playerIds.map((playerId) => ({ playerId, bot: null }))], nameOf);
  return playerIds.map((playerId, index) => ({ playerId, name: names[seats.length + index] ?? '' }));
}

const timeOrNull = (ms: number | null): string | null => (ms === null ? null : isoTime(ms));

const viewLobby = (table: Table, nameOf: Lookups['nameOf']): View['lobby'] => ({
  expected: viewPeople(table, table.lobby.expected, nameOf),
  seatsHeldUntil: timeOrNull(seatsHeldUntil(table)),
  takeOverAt: timeOrNull(takeOverAt(table)),
  warnings: table.game.lobbyWarnings?.(table.options, inheritanceOf(table)) ?? [],
});

/**
 * The one door for a table's state. It gives the view of any player, or with null, of someone who must be shown no
 * seat's secrets. What is the same for all is worked out once, and their views share it.
 */
export function viewsOf(table: Table, { nameOf, readText }: Lookups): (playerId: string | null) => SplitView {
  const { game, ranks } = table;
  const { visibility, wordFilter, rated, accountsOnly } = table.settings;
  const names = seatNames(table.seats, nameOf);
  const state = stateInForce(table);
  const hostless = !takesHostMoves(table);
  const common: SplitView['common'] = {
    id: table.id,
    game: game.id,
    options: game.viewOptions(table.options, readText),
    settings: { visibility, wordFilter, rated, accountsOnly },
    status: table.status,
    closedReason: table.closedReason,
    closedConflicted: table.closedConflicted,
    revision: table.revision,
    turn: table.progress.turn,
    round: table.progress.round,
    waitingFor: [...waitingFor(table)],
    askedAt: table.askedAt,
    deadline: runningDeadline(table),
    playerExpiryMs: playerExpiryMs(table),
    paused: table.pause !== null,
    hold: holdOf(table),
    host: seatOf(table, table.hostId),
    arrangement: viewArrangement(table),
    rated: table.rated,
    ratedPlay: limitsHost(table) ? viewRatedPlay(table) : null,
    seats: table.seats.map((seat, index) => ({
      playerId: seat.playerId,
      name: names[index] ?? '',
      rank: ranks?.[index] ?? null,
      bot: seat.bot?.level ?? null,
      away: seat.away,
    })),
    absent: table.result?.forfeited.filter((seat) => hasWalkedOut(table, seat)) ?? [],
    honours: (table.status === 'lobby' && table.previous && game.honours?.(inheritanceOf(table))) || null,
    lobby: table.status === 'lobby' ? viewLobby(table, nameOf) : null,
    seatRequests: viewPeople(table, table.seatRequests.waiting, nameOf),
    fairness: {
      version: table.randomnessVersion,
      commitment: table.commitment,
      entropies: table.seats.map((seat) => seat.entropy),
      seed: hasEnded(table) ? table.seed : null,
    },
    previousId: table.previous?.gameId ?? null,
    rematch: table.rematch && { id: table.rematch.gameId, game: table.rematch.game, hostId: table.rematch.hostId },
    rulings: table.rulings.map((made) => viewRuling(table, made, names)),
  };

  return (playerId) => {
    const you = seatOf(table, playerId);
    const code = you !== null || table.settings.visibility === 'public' ? table.code : null;
    const readOwn: ReadText = (id, _, line) => readText(id, playerId, line);
    return { common, code, you, state: state && game.view(state, { seat: you, readText: readOwn, hostless }, ranks) };
  };
}

/** Whether a seated player's view has changed from one table to the next just as a spectator's has. */
export function seesOnlySharedChanges(before: Table, after: Table, playerId: string): boolean {
  const { game } = after;
  const seat = seatOf(after, playerId);
  const [was, is] = [stateInForce(before), stateInForce(after)];
  if (!game.secretOf || !was || !is || seat === null || seat !== seatOf(before, playerId)) return false;
  return sameJson(game.secretOf(was, seat), game.secretOf(is, seat));
}

export const viewTable = (table: Table, playerId: string | null, lookups: Lookups): View =>
  wholeView(viewsOf(table, lookups)(playerId));

function viewTableEvent(table: Table, { type, data }: TableEvent, { nameOf, readText }: Lookups): object {
  switch (type) {
    case 'GameCreated': {
      const { game, hostId, settings, commitment } = data;
      return { game, hostId, options: table.game.viewOptions(data.options, readText), settings, commitment };
    }
    case 'HeritageRevised':
      return { championId: data.championId };
    case 'OptionsChanged':
      return { options: table.game.viewOptions(data.options, readText), settings: data.settings };
    case 'RematchOffered':
      return { gameId: data.gameId, game: data.game, hostId: data.hostId };
    case 'RulingMade': {
      const { rulingId, caseId, round, supersedes, ruling, conflicted, standings } = data;
      const summary = describeRuling(table, data, seatNames(table.seats, nameOf));
      return { rulingId, caseId, round, supersedes, ruling, summary, conflicted, standings };
    }
    // Listed one by one, so that a new event does not compile until someone has decided what it shows.
    case 'PlayerJoined':
    case 'PlayerCheckedIn':
    case 'BotAdded':
    case 'PlayerLeft':
    case 'HostChanged':
    case 'GameStarted':
    case 'HostForfeited':
    case 'PlayerWentAway':
    case 'PlayerReturned':
    case 'SeatHandedOver':
    case 'SeatRequested':
    case 'SeatRequestWithdrawn':
    case 'ClockPaused':
    case 'ClockResumed':
    case 'ClockExtended':
    case 'ClockExpired':
    case 'GameFinished':
    case 'GameClosed':
      return data;
  }
}

/** The one door for a table's events. Every event reaches every viewer, as a stub if need be. */
export function viewEvent(table: Table, stored: RecordedEvent, playerId: string | null, lookups: Lookups): EventView {
  const readText: ReadText = (id, _, line) => lookups.readText(id, playerId, line);
  const event: GameEvent = upcast(stored, table.game.upcasters);
  const { actor, at, round, commandId } = stored.metadata;
  const data = isTableEvent(event)
    ? viewTableEvent(table, event, lookups)
    : table.game.viewEvent(event, { seat: seatOf(table, playerId), readText });
  const shown = actor.kind === 'staff' ? { kind: actor.kind } : actor;
  const view: EventView = {
    revision: stored.revision,
    type: event.type,
    at,
    round,
    actor: shown,
    data: data as EventView['data'],
  };
  if (actor.kind === 'player' && actor.playerId === playerId) view.commandId = commandId;
  return view;
}
