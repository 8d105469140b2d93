import type { IndexedGame, IndexedPlayer, IndexedRemoval } from '@bluffhouse/db';
import { isTableEvent, upcast, voidsGame, type GameEvent, type TableEvent } from '@bluffhouse/engine';
import { put, take } from '../projections/bulk.js';
import type { Projection } from '../projections/projection.js';
import { asRecorded, gameIdOf } from '../tables/game-log.js';
import type { ListedSeat } from '../tables/live-games.projection.js';
import { countCommands } from './command-counts.js';
import { removedBy } from './removals.js';

export type Indexed = Omit<IndexedGame, 'seats'> & { seats: ListedSeat[] };

function opened({ gameId: id, code, game, hostId }: TableEvent<'GameCreated'>['data'], createdAt: Date): Indexed {
  const seats = hostId ? [{ playerId: hostId, bot: null }] : [];
  return { id, code, game, status: 'lobby', playedStatus: 'lobby', voidedBy: [], seats, createdAt };
}

function changeOf({ seats, voidedBy, playedStatus }: Indexed, { type, data }: TableEvent): Partial<Indexed> {
  if (type === 'PlayerJoined') return { seats: [...seats, { playerId: data.playerId, bot: null }] };
  if (type === 'PlayerLeft') return { seats: seats.filter(({ playerId }) => playerId !== data.playerId) };
  if (type === 'SeatHandedOver') return { seats: seats.with(data.seat, { playerId: data.to, bot: null }) };
  if (type === 'BotAdded') {
    const { playerId, level, persona } = data;
    return { seats: [...seats, { playerId, bot: { level, persona } }] };
  }
  if (type === 'GameStarted') return { playedStatus: 'playing' };
  if (type === 'GameFinished') return { playedStatus: 'finished' };
  if (type === 'GameClosed') return { playedStatus: 'closed' };
  if (type !== 'RulingMade') return {};
  const others = voidedBy.filter((caseId) => caseId !== data.caseId);
  if (!voidsGame(data)) return { voidedBy: others };
  // Play never reopens, even if the ruling is reversed.
  return { voidedBy: [...others, data.caseId], playedStatus: playedStatus === 'finished' ? 'finished' : 'closed' };
}

function project(game: Indexed | undefined, event: TableEvent, at: Date): Indexed | undefined {
  if (event.type === 'GameCreated') return opened(event.data, at);
  const next = game && { ...game, ...changeOf(game, event) };
  return next && { ...next, status: next.voidedBy.length > 0 ? 'voided' : next.playedStatus };
}

export const allGamesProjection: Projection = {
  name: 'all-games',
  version: 2,

  clear: (transaction) => transaction.$executeRaw`
    truncate read.all_games, read.all_game_players, read.all_game_removals, read.command_counts`,

  async apply(transaction, events) {
    await countCommands(transaction, events);
    const changes = events.flatMap((stored) => {
      const gameId = isTableEvent(stored) && gameIdOf(stored);
      if (!gameId) return [];
      const recorded = upcast(asRecorded(stored), {});
      const event: GameEvent = recorded;
      return isTableEvent(event) ? [{ gameId, event, metadata: recorded.metadata }] : [];
    });
    if (changes.length === 0) return;

    const rows = await take<Indexed>(transaction, 'all_games', new Set(changes.map(({ gameId }) => gameId)));
    const games = new Map(rows.map((row) => [row.id, row]));
    const sitters = new Map<string, IndexedPlayer>();
    const removals: IndexedRemoval[] = [];
    for (const { gameId, event, metadata } of changes) {
      const at = new Date(metadata.at);
      const before = games.get(gameId);
      const game = project(before, event, at);
      if (!game) continue;
      games.set(gameId, game);
      const removed = removedBy(event, metadata, game.seats);
      if (removed) removals.push({ ...removed, gameId, game: game.game, at });
      for (const { playerId } of game.seats.filter((seat) => !seat.bot && !before?.seats.includes(seat))) {
        sitters.set(playerId + gameId, { playerId, gameId, createdAt: game.createdAt });
      }
    }
    await put(transaction, 'all_games', games.values());
    await put(transaction, 'all_game_players', sitters.values(), { key: [], change: 'none' });
    await put(transaction, 'all_game_removals', removals, { key: [], change: 'none' });
  },
};
