import { findGame } from '@bluffhouse/catalog';
import type { GameSummary, Status } from '@bluffhouse/contracts';
import type { LiveGame } from '@bluffhouse/db';
import { seatNames, type Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { forReader, Texts, type ForAll } from '../texts/texts.js';
import { listedRatings } from './listed-ratings.js';
import { LiveGames } from './live-games.js';
import { asListed, type ListedGame } from './live-games.projection.js';

const MAX_LISTED = 50;
/** So that no one host can push the others' tables off the public list. */
const MAX_LISTED_PER_HOST = 2;

/** Lists the open tables at which a player has a seat, or without one, the public tables. */
export class ListGames extends Query<ForAll<GameSummary[]>> {
  constructor(readonly playerId?: string) {
    super();
  }
}

function summarise(game: ListedGame, { nameOf, readText }: Lookups, ratings?: readonly (number | null)[]): GameSummary {
  const names = seatNames(game.seats, nameOf);
  return {
    id: game.id,
    code: game.code,
    game: game.game,
    status: game.status as Status,
    round: game.round,
    hostId: game.hostId,
    accountsOnly: game.accountsOnly,
    options: game.options && { ...findGame(game.game).viewOptions(game.options, readText) },
    rated: ratings !== undefined,
    seats: game.seats.map(({ playerId, bot }, seat) => ({
      playerId,
      name: names[seat] ?? '',
      bot: bot?.level ?? null,
      rating: ratings?.[seat] ?? null,
    })),
    createdAt: game.createdAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
  };
}

function publicAmong(games: readonly ListedGame[]): ListedGame[] {
  const byHost = new Map<string, number>();
  return games
    .filter(({ visibility }) => visibility === 'public')
    .sort((a, b) => a.status.localeCompare(b.status))
    .filter(({ hostId }) => {
      const earlier = byHost.get(hostId) ?? 0;
      byHost.set(hostId, earlier + 1);
      return earlier < MAX_LISTED_PER_HOST;
    });
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
    private readonly liveGames: LiveGames,
  ) {}

  async execute({ playerId }: ListGames): Promise<ForAll<GameSummary[]>> {
    const rows = await this.liveGames.find(
      async () => (await (playerId ? this.tablesOf(playerId) : this.publicTables())).map(asListed),
      (open) =>
        (playerId ? open.filter(({ playerIds }) => playerIds.includes(playerId)) : publicAmong(open)).slice(
          0,
          MAX_LISTED,
        ),
    );
    const ratings = await listedRatings(this.resources, rows);
    const games = await Promise.all(
      rows.map((game) => this.texts.joinForAll(game, (lookups) => summarise(game, lookups, ratings.get(game.id)))),
    );
    const listFor = (readerId: string | null): GameSummary[] => games.map((game) => forReader(game, readerId));
    const masked = games.flatMap(({ own }) => [...own.keys()]);
    return { shared: listFor(null), own: new Map(masked.map((readerId) => [readerId, listFor(readerId)])) };
  }

  private tablesOf(playerId: string): Promise<LiveGame[]> {
    const where = { playerIds: { has: playerId } };
    return this.resources.database.liveGame.findMany({ where, orderBy: { updatedAt: 'desc' }, take: MAX_LISTED });
  }

  /** "lobby" sorts before "playing", so the tables that can be joined come first. */
  private async publicTables(): Promise<LiveGame[]> {
    const { database } = this.resources;
    const listed = await database.$queryRaw<{ id: string }[]>`
      select id from (
        select id, status, created_at, row_number() over (partition by host_id order by status, created_at desc) as place
        from read.live_games where visibility = 'public'
      ) ranked where place <= ${MAX_LISTED_PER_HOST} order by status, created_at desc limit ${MAX_LISTED}`;
    return database.liveGame.findMany({
      where: { id: { in: listed.map(({ id }) => id) }, visibility: 'public' },
      orderBy: [{ status: 'asc' }, { createdAt: 'desc' }],
    });
  }
}
