import type { GameList, GameSummary, Status } from '@bluffhouse/contracts';
import type { Prisma } from '@bluffhouse/db';
import { seatNames } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Texts } from '../texts/texts.js';
import { asListed, type ListedGame } from './live-games.projection.js';

const MAX_LISTED = 50;

/** Lists the open tables at which a player has a seat, or without one, the public tables. */
export class ListGames extends Query<GameList> {
  constructor(readonly playerId?: string) {
    super();
  }
}

function summarise(game: ListedGame, nameOf: (playerId: string) => string): GameSummary {
  const names = seatNames(game.seats, nameOf);
  return {
    id: game.id,
    code: game.code,
    game: game.game,
    status: game.status as Status,
    round: game.round,
    hostId: game.hostId,
    seats: game.seats.map(({ playerId, bot }, seat) => ({
      playerId,
      name: names[seat] ?? '',
      bot: bot?.level ?? null,
    })),
    createdAt: game.createdAt.toISOString(),
    updatedAt: game.updatedAt.toISOString(),
  };
}

@QueryHandler(ListGames)
export class ListGamesHandler implements IQueryHandler<ListGames> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId }: ListGames): Promise<GameList> {
    // "lobby" sorts before "playing", so the public tables that can be joined come first.
    const search: Prisma.LiveGameFindManyArgs = playerId
      ? { where: { playerIds: { has: playerId } }, orderBy: { updatedAt: 'desc' } }
      : { where: { visibility: 'public' }, orderBy: [{ status: 'asc' }, { createdAt: 'desc' }] };
    const rows = await this.resources.database.liveGame.findMany({ ...search, take: MAX_LISTED });
    const games = rows.map(asListed).map((game) => this.texts.join(game, ({ nameOf }) => summarise(game, nameOf)));
    return { games: await Promise.all(games) };
  }
}
