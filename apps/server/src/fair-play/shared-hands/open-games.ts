import { ALL_GAMES } from '@bluffhouse/catalog';
import type { FairPlayOpenGame as OpenGame, Transaction } from '@bluffhouse/db';
import { isTableEvent, upcast, voidsGame, type GameEvent, type TableEvent } from '@bluffhouse/engine';
import type { LogEvent } from '@bluffhouse/event-store';
import { put, take } from '../../projections/bulk.js';
import { asRecorded, gameIdOf } from '../../tables/game-log.js';

const TESTED_GAMES = new Set<string>(ALL_GAMES.filter((game) => game.sharedHands).map(({ id }) => id));
const FOLLOWED = new Set<string>([
  ...['GameCreated', 'PlayerJoined', 'PlayerLeft', 'GameStarted', 'SeatHandedOver'],
  ...['GameFinished', 'GameClosed', 'RulingMade'],
]);

/** For each event that ends a game worth weighing: the people of every other game then in play with two of its own. */
export type Endings = ReadonlyMap<LogEvent, readonly (readonly string[])[]>;

const endsPlay = ({ type, data }: TableEvent): boolean =>
  type === 'GameFinished' || type === 'GameClosed' || (type === 'RulingMade' && voidsGame(data));

/** Undefined once there is nothing more to follow. */
function follow(game: OpenGame | undefined, event: TableEvent): OpenGame | undefined {
  const { type, data } = event;
  if (type === 'GameCreated') {
    const playerIds = data.hostId ? [data.hostId] : [];
    return TESTED_GAMES.has(data.game) ? { id: data.gameId, playerIds, started: false } : undefined;
  }
  if (!game || endsPlay(event)) return undefined;
  const { playerIds } = game;
  if (type === 'PlayerJoined') return { ...game, playerIds: [...playerIds, data.playerId] };
  if (type === 'PlayerLeft') return { ...game, playerIds: playerIds.filter((id) => id !== data.playerId) };
  if (type === 'SeatHandedOver') return { ...game, playerIds: [...new Set([...playerIds, data.to])] };
  if (type === 'GameStarted') return playerIds.length < 2 ? undefined : { ...game, started: true };
  return game;
}

const playedBeside = (ended: OpenGame, games: Iterable<OpenGame>): string[][] =>
  [...games]
    .filter(({ started, playerIds }) => started && playerIds.filter((id) => ended.playerIds.includes(id)).length > 1)
    .map(({ playerIds }) => playerIds);

/** Keeps up with who is playing whom. A batch of nothing but moves costs no statement. */
export async function followOpenGames(transaction: Transaction, batch: readonly LogEvent[]): Promise<Endings> {
  const changes = batch.flatMap((stored) => {
    const gameId = FOLLOWED.has(stored.type) && gameIdOf(stored);
    if (!gameId) return [];
    const event: GameEvent = upcast(asRecorded(stored), {});
    return isTableEvent(event) ? [{ gameId, stored, event }] : [];
  });
  if (changes.length === 0) return new Map();

  const rows = await take<OpenGame>(transaction, 'fair_play_open_games', new Set(changes.map(({ gameId }) => gameId)));
  const games = new Map(rows.map((row) => [row.id, row]));
  const endings: { cause: LogEvent; ended: OpenGame; beside: string[][] }[] = [];
  for (const { gameId, stored, event } of changes) {
    const before = games.get(gameId);
    const after = follow(before, event);
    if (after) games.set(gameId, after);
    else games.delete(gameId);
    if (before?.started && !after) {
      endings.push({ cause: stored, ended: before, beside: playedBeside(before, games.values()) });
    }
  }

  // The batch's own games are out of the table now, so these are the ones that were in play throughout it.
  const people = endings.flatMap(({ ended }) => ended.playerIds);
  const untouched = people.length
    ? await transaction.$queryRaw<OpenGame[]>`
        select id, player_ids as "playerIds", started from read.fair_play_open_games
        where started and player_ids && string_to_array(${people.join()}, ',')::uuid[]`
    : [];
  await put(transaction, 'fair_play_open_games', games.values());
  return new Map(endings.map(({ cause, ended, beside }) => [cause, [...beside, ...playedBeside(ended, untouched)]]));
}
