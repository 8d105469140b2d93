import type { History, HistoryEntry, HistoryQuery } from '@bluffhouse/contracts';
import { seatNames } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { HIDDEN_PLAYER } from '../texts/shown-name.js';
import { Texts } from '../texts/texts.js';
import { findGames } from './find-games.js';
import { peopleAt, ratingChangeOf, resultOf, type EndedGame, type EndedSeat } from './fold/ended-game.js';
import { statsReading, requirePage } from './pages.js';
import { STATS_PROJECTION } from './stats.projection.js';

export class GetHistory extends Query<History> {
  constructor(
    readonly playerId: string,
    readonly viewerId: string | null,
    readonly query: HistoryQuery,
  ) {
    super();
  }
}

/** `pages` says of each player who still exists whether their page is hidden. */
function entryOf(
  game: EndedGame,
  { playerId, viewerId }: GetHistory,
  pages: ReadonlyMap<string, boolean>,
  nameOf: (playerId: string) => string,
): HistoryEntry {
  const seat = game.seats.findIndex((each) => each.playerId === playerId);
  const own = game.seats[seat] as EndedSeat;
  const satThere = game.seats.some((each) => each.playerId === viewerId);
  const names = seatNames(game.seats, (id) => (pages.get(id) && !satThere ? HIDDEN_PLAYER : nameOf(id)));
  return {
    gameId: game.id,
    game: game.game,
    endedAt: game.endedAt.toISOString(),
    result: resultOf(game, own),
    visibility: game.isPublic ? 'public' : 'private',
    rated: game.rated,
    ratingChange: ratingChangeOf(own),
    rounds: game.rounds,
    seconds: game.seconds,
    variations: game.variations,
    seat,
    seats: game.seats.map(({ playerId: id, bot, rank }, index) => ({
      playerId: id === viewerId || pages.get(id) === false ? id : null,
      name: names[index] ?? '',
      bot: bot !== null,
      rank,
    })),
  };
}

@QueryHandler(GetHistory)
export class GetHistoryHandler implements IQueryHandler<GetHistory> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute(asked: GetHistory): Promise<History> {
    const { playerId, viewerId, query } = asked;
    const { database } = this.resources;
    const [catchingUp] = await Promise.all([
      isBehind(this.resources, STATS_PROJECTION),
      requirePage(database, playerId, viewerId),
      // Otherwise the filter would list a hidden player's games, one opponent at a time.
      query.opponent && requirePage(database, query.opponent, viewerId),
    ]);
    const { games, next } = await findGames(database, playerId, viewerId, query);
    const ids = [...new Set(games.flatMap(peopleAt).map((seat) => seat.playerId))];
    const players = await database.player.findMany({
      where: { id: { in: ids } },
      select: { id: true, pageHidden: true },
    });
    const pages = new Map(players.map(({ id, pageHidden }) => [id, pageHidden]));
    return this.texts.join(statsReading(viewerId), ({ nameOf }) => ({
      games: games.map((game) => entryOf(game, asked, pages, nameOf)),
      next,
      catchingUp,
    }));
  }
}
