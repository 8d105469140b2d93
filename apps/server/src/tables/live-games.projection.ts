import type { TableSettings } from '@bluffhouse/contracts';
import type { LiveGame, Transaction } from '@bluffhouse/db';
import {
  isSeatRequestEvent,
  isTableEvent,
  upcast,
  voidsGame,
  type GameEvent,
  type RecordedEvent,
  type Seat,
  type TableEvent,
} from '@bluffhouse/engine';
import { put, take } from '../projections/bulk.js';
import type { Projection } from '../projections/projection.js';
import { asRecorded, gameIdOf } from './game-log.js';

export type ListedSeat = { playerId: string; bot: { level: string; persona: number } | null };
export type ListedGame = Omit<LiveGame, 'seats' | 'options'> & { seats: ListedSeat[]; options: object | null };

export const asListed = (row: LiveGame): ListedGame => row as ListedGame;

type Rules = TableSettings & { options: object };

function rulesOf({ options, settings }: { options: object; settings: TableSettings }): Rules {
  const { visibility, wordFilter, accountsOnly, rated } = settings;
  return { options, visibility, wordFilter, accountsOnly, rated };
}

const without = (ids: string[], id: string): string[] => ids.filter((each) => each !== id);
const seated = (game: ListedGame, playerId: string, bot: Seat['bot']): ListedSeat[] => [
  ...game.seats,
  { playerId, bot },
];

function opened({ data }: TableEvent<'GameCreated'>, at: Date): ListedGame {
  const { gameId: id, code, game, hostId } = data;
  const playerIds = hostId ? [hostId] : [];
  // An arranged table is listed under its first player, who joins in this same append.
  const people = { hostId: hostId ?? id, seats: playerIds.map((playerId) => ({ playerId, bot: null })), playerIds };
  const times = { deadline: null, createdAt: at, updatedAt: at };
  return { id, code, game, status: 'lobby', round: 0, ...rulesOf(data), ...people, ...times };
}

function changeOf(game: ListedGame, { type, data }: TableEvent): Partial<ListedGame> {
  switch (type) {
    case 'OptionsChanged':
      return rulesOf(data);
    case 'PlayerJoined':
      return {
        hostId: game.seats.length === 0 ? data.playerId : game.hostId,
        seats: seated(game, data.playerId, null),
        playerIds: [...game.playerIds, data.playerId],
      };
    case 'BotAdded':
      return { seats: seated(game, data.playerId, { level: data.level, persona: data.persona }) };
    case 'PlayerLeft':
      return {
        seats: game.seats.filter((seat) => seat.playerId !== data.playerId),
        playerIds: without(game.playerIds, data.playerId),
      };
    case 'PlayerWentAway':
      return data.reason === 'removed' ? { playerIds: without(game.playerIds, data.playerId) } : {};
    case 'SeatHandedOver':
      return {
        seats: game.seats.with(data.seat, { playerId: data.to, bot: null }),
        playerIds: [...without(game.playerIds, data.from), data.to],
      };
    case 'HostChanged':
      return { hostId: data.playerId };
    case 'GameStarted':
      return { status: 'playing', rated: data.rated };
    default:
      return {};
  }
}

/** Null stands for no row: the game has ended. */
function project(game: ListedGame | null, stored: RecordedEvent): ListedGame | null {
  const { at, round, deadline } = stored.metadata;
  const event: GameEvent = upcast(stored, {});
  if (!isTableEvent(event)) return game;
  if (event.type === 'GameCreated') return opened(event, new Date(at));
  if (!game || event.type === 'GameFinished' || event.type === 'GameClosed') return null;
  if (event.type === 'RulingMade' && voidsGame(event.data)) return null;
  const change = changeOf(game, event);
  return { ...game, ...change, round, deadline: deadline ? new Date(deadline) : null, updatedAt: new Date(at) };
}

async function noteChanges(transaction: Transaction, byGame: ReadonlyMap<string, RecordedEvent[]>): Promise<void> {
  if (byGame.size === 0) return;
  const rows = new Map((await take<ListedGame>(transaction, 'live_games', byGame.keys())).map((row) => [row.id, row]));
  const open = [...byGame].flatMap(([id, own]) => own.reduce(project, rows.get(id) ?? null) ?? []);
  await put(transaction, 'live_games', open);
}

/** Of a run of moves only the last leaves a trace. Only its metadata is read, so no secret gets in. */
async function noteMoves(transaction: Transaction, byGame: ReadonlyMap<string, RecordedEvent>): Promise<void> {
  if (byGame.size === 0) return;
  const moves = [...byGame].map(([id, { metadata }]) => ({
    id,
    round: metadata.round,
    deadline: metadata.deadline,
    at: metadata.at,
  }));
  await transaction.$executeRaw`
    update read.live_games game set round = move.round, deadline = move.deadline, updated_at = move.at
    from json_to_recordset(${JSON.stringify(moves)}::json) move (id uuid, round integer, deadline timestamptz, at timestamptz)
    where game.id = move.id`;
}

export const liveGamesProjection: Projection = {
  name: 'live-games',
  version: 1,
  gatherMs: 100,

  clear: ({ liveGame }) => liveGame.deleteMany(),

  async apply(transaction, events) {
    const changes = new Map<string, RecordedEvent[]>();
    const lastMoves = new Map<string, RecordedEvent>();
    for (const event of events) {
      const gameId = gameIdOf(event);
      if (!gameId || isSeatRequestEvent(event)) continue;
      if (isTableEvent(event)) {
        changes.set(gameId, [...(changes.get(gameId) ?? []), asRecorded(event)]);
        lastMoves.delete(gameId);
      } else lastMoves.set(gameId, asRecorded(event));
    }
    await noteChanges(transaction, changes);
    await noteMoves(transaction, lastMoves);
  },
};
