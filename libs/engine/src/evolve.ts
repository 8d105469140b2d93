import type { Actor } from '@bluffhouse/contracts';
import { freshDeadline } from './clock.js';
import { isSeatRequestEvent, isTableEvent, type RecordedEvent, type TableEvent } from './events.js';
import type { FindGame, Game, GameEvent, Progress } from './game.js';
import { FULL_GRACE, graceChange } from './grace.js';
import { clockChange } from './host-time.js';
import { followPicks, lobbyChange, openLobby } from './lobby.js';
import { isShielded } from './rated-play.js';
import { sameJson } from './replay/same.js';
import { rulingChange } from './rulings.js';
import { peopleOf, withChanges, type Seat, type Table } from './table.js';
import { upcast } from './versions.js';

/** Who caused an event, and when. */
export interface Cause {
  readonly actor: Actor;
  readonly at: string;
}

const NOT_STARTED: Progress = { turn: 0, round: 0, waitingFor: [], seconds: 0, dwellSeconds: 0, over: false };

const newSeat = (playerId: string, actedAt: string): Seat => ({
  playerId,
  bot: null,
  entropy: '',
  away: null,
  missedClocks: 0,
  actedAt,
  finished: null,
});

const changeSeat = (table: Table, seat: number, change: Partial<Seat>): readonly Seat[] =>
  table.seats.map((each, index) => (index === seat ? { ...each, ...change } : each));

export function openTable(game: Game, { data }: TableEvent<'GameCreated'>, at: string): Table {
  const table: Table = {
    id: data.gameId,
    code: data.code,
    game,
    options: data.options,
    settings: data.settings,
    seed: data.seed,
    commitment: data.commitment,
    randomnessVersion: data.randomnessVersion,
    previous: data.previous,
    revision: 0,
    updatedAt: at,
    status: 'lobby',
    closedReason: null,
    closedConflicted: false,
    hostId: data.hostId,
    arrangement: data.arrangement,
    seats: data.hostId ? [newSeat(data.hostId, at)] : [],
    barred: data.previous?.barred ?? [],
    lobby: openLobby(game, data, at),
    seatRequests: { waiting: [], made: [] },
    wasPublic: data.settings.visibility === 'public',
    rulesChangedAt: null,
    rated: false,
    tableRulesVersion: null,
    hostTimeUsedMs: 0,
    removals: [],
    state: null,
    progress: NOT_STARTED,
    askedAt: null,
    deadline: null,
    pause: null,
    grace: FULL_GRACE,
    ranks: null,
    result: null,
    endedAt: null,
    rulings: [],
    superseded: [],
    replacedIds: [],
    rematch: null,
  };
  return withChanges(table, followPicks(table), { deadline: freshDeadline(table, Date.parse(at)) });
}

const withoutRequest = ({ seatRequests }: Table, playerId: string): Table['seatRequests'] => ({
  ...seatRequests,
  waiting: seatRequests.waiting.filter((each) => each !== playerId),
});

const withArrival = ({ arrangement }: Table, playerId: string): Table['arrangement'] =>
  arrangement && { ...arrangement, awaited: arrangement.awaited.filter((each) => each !== playerId) };

function optionsChange(table: Table, { data }: TableEvent<'OptionsChanged'>, at: string): Partial<Table> {
  const { options, settings } = data;
  const hasOthers = table.seats.some(({ bot, playerId }) => !bot && playerId !== table.hostId);
  const changesRules = settings.rated !== table.settings.rated || !sameJson(options, table.options);
  return {
    options,
    settings,
    wasPublic: settings.visibility === 'public' || (hasOthers && table.wasPublic),
    rulesChangedAt: hasOthers && changesRules ? at : table.rulesChangedAt,
  };
}

function tableChange(table: Table, event: TableEvent, { actor, at }: Cause): Partial<Table> {
  const { type, data } = event;
  switch (type) {
    case 'GameCreated':
      throw new Error(`Game ${table.id} is created twice.`);
    case 'HeritageRevised':
      return { previous: table.previous && { ...table.previous, championId: data.championId, carries: data.carries } };
    case 'OptionsChanged':
      return optionsChange(table, { type, data }, at);
    case 'PlayerJoined':
      return { seats: [...table.seats, { ...newSeat(data.playerId, at), entropy: data.entropy }] };
    case 'PlayerCheckedIn': {
      const seats = data.entropy ? changeSeat(table, data.seat, { entropy: data.entropy }) : table.seats;
      return { seats, arrangement: withArrival(table, data.playerId) };
    }
    case 'BotAdded': {
      const bot = { level: data.level, persona: data.persona };
      return { seats: [...table.seats, { ...newSeat(data.playerId, at), bot }] };
    }
    case 'PlayerLeft':
      return {
        seats: table.seats.filter((seat) => seat.playerId !== data.playerId),
        barred: data.removed ? [...table.barred, data.playerId] : table.barred,
      };
    case 'HostChanged':
      return { hostId: data.playerId };
    case 'GameStarted':
      return {
        status: 'playing',
        rated: data.rated,
        tableRulesVersion: data.tableRulesVersion,
        seats: table.seats.map((seat, index) => ({ ...seat, entropy: data.entropies[index] ?? '' })),
        state: table.game.initialState(table.options, table.seats.length),
      };
    case 'HostForfeited':
      return { removals: [...table.removals, { host: data.seat, removed: data.removedSeat }] };
    case 'PlayerWentAway':
      return {
        seats: changeSeat(table, data.seat, { away: data.reason }),
        barred: data.reason === 'removed' ? [...table.barred, data.playerId] : table.barred,
      };
    case 'PlayerReturned':
      return {
        seats: changeSeat(table, data.seat, { away: null, missedClocks: 0 }),
        arrangement: table.status === 'lobby' ? table.arrangement : withArrival(table, data.playerId),
      };
    case 'SeatHandedOver':
      return {
        seats: changeSeat(table, data.seat, { playerId: data.to, away: null, missedClocks: 0, actedAt: at }),
        replacedIds: [...table.replacedIds, data.from],
        seatRequests: withoutRequest(table, data.to),
      };
    case 'SeatRequested': {
      const { waiting, made } = table.seatRequests;
      return { seatRequests: { waiting: [...waiting, data.playerId], made: [...made, data.playerId] } };
    }
    case 'SeatRequestWithdrawn':
      return { seatRequests: withoutRequest(table, data.playerId) };
    case 'ClockPaused':
    case 'ClockResumed':
    case 'ClockExtended':
      return clockChange(table, event, at);
    case 'ClockExpired':
      return {
        seats: table.seats.map((seat, index) =>
          data.seats.includes(index) ? { ...seat, missedClocks: seat.missedClocks + 1 } : seat,
        ),
      };
    case 'GameFinished':
      return {
        status: 'finished',
        ranks: data.standings?.ranks ?? data.ranks,
        result: { ranks: data.ranks, forfeited: data.forfeited, reason: data.reason },
        pause: null,
        askedAt: null,
        endedAt: at,
      };
    case 'GameClosed':
      return {
        status: 'closed',
        closedReason: data.reason,
        closedConflicted: actor.kind === 'staff' && peopleOf(table).includes(actor.playerId),
        pause: null,
        askedAt: null,
        endedAt: at,
      };
    case 'RematchOffered':
      return { rematch: data };
    case 'RulingMade':
      if (actor.kind !== 'staff') throw new Error(`Game ${table.id} has a ruling by a ${actor.kind}.`);
      return rulingChange(table, { ...data, staffId: actor.playerId, at, revision: table.revision + 1 });
  }
}

function playChange(table: Table, event: GameEvent, at: string): Partial<Table> {
  const { game } = table;
  if (!table.state) throw new Error(`Game ${table.id} has ${event.type} before its start.`);
  const state = game.evolve(table.state, event);
  const progress = game.progress(state);
  const seats = table.seats.map((seat, index): Seat => {
    const finishesNow = !seat.finished && game.isSeatFinished?.(state, index);
    return finishesNow ? { ...seat, finished: seat.away && !isShielded(table, index) ? 'away' : 'present' } : seat;
  });
  return { state, progress, seats, askedAt: progress.turn === table.progress.turn ? table.askedAt : at };
}

/** A player who does anything is evidently there, which ends their run of missed clocks. */
function noteActivity(seats: readonly Seat[], event: GameEvent, { actor, at }: Cause): readonly Seat[] {
  if (actor.kind !== 'player' || event.type === 'ClockExpired') return seats;
  return seats.map((seat): Seat => {
    const { playerId, bot, entropy, away, finished } = seat;
    return playerId === actor.playerId
      ? { playerId, bot, entropy, away, missedClocks: 0, actedAt: at, finished }
      : seat;
  });
}

export function applyEvent(table: Table, event: GameEvent, cause: Cause): Table {
  const change = isTableEvent(event) ? tableChange(table, event, cause) : playChange(table, event, cause.at);
  const seats = noteActivity(change.seats ?? table.seats, event, cause);
  const updatedAt = isSeatRequestEvent(event) ? table.updatedAt : cause.at;
  const next = withChanges(table, change, { seats, revision: table.revision + 1, updatedAt });
  if (next.status === 'lobby') return withChanges(next, lobbyChange(table, next, event, cause.at));
  const grace = graceChange(table, next, event, cause.at);
  return grace ? withChanges(next, { grace }) : next;
}

/** Folds one stored event into a table; `table` is null before a stream's first event. */
export function evolve(table: Table | null, stored: RecordedEvent, findGame: FindGame): Table {
  const expected = table ? table.revision + 1 : 0;
  if (stored.revision !== expected) throw new Error(`Expected revision ${expected}, but got ${stored.revision}.`);
  const event = upcast(stored, table?.game.upcasters ?? {});
  const { metadata } = event;
  if (table) return withChanges(applyEvent(table, event, metadata), { deadline: metadata.deadline });
  const first: GameEvent = event;
  if (!isTableEvent(first) || first.type !== 'GameCreated') throw new Error(`A stream starts with ${event.type}.`);
  return openTable(findGame(first.data.game), first, metadata.at);
}

export const replay = (events: readonly RecordedEvent[], findGame: FindGame, from: Table | null = null): Table | null =>
  events.reduce((table, event) => evolve(table, event, findGame), from);
