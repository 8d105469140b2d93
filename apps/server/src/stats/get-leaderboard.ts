import { ALL_GAMES } from '@bluffhouse/catalog';
import { notFound, quote, type Leaderboard } from '@bluffhouse/contracts';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { MINIMUM_GAMES } from './fold/ratings.js';
import { FOR_STRANGERS } from './pages.js';
import { STATS_PROJECTION } from './stats.projection.js';

const MAX_LISTED = 100;

type Row = Omit<Leaderboard['players'][number], 'place' | 'name'>;

export class GetLeaderboard extends Query<Leaderboard> {
  constructor(readonly game: string) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ game }: GetLeaderboard): Promise<Leaderboard> {
    if (!ALL_GAMES.some(({ id }) => id === game)) {
      throw notFound('unknown-game', `There is no game called ${quote(game)}.`);
    }
    const catchingUp = await isBehind(this.resources, STATS_PROJECTION);
    // A guest can come by a rating, through a seat that was handed over.
    const rows = await this.resources.database.$queryRaw<Row[]>`
      select player_id as "playerId", rating, rated_games as "ratedGames", played, won
      from read.stat_players
      where game = ${game} and on_board
        and (select not page_hidden and username is not null from core.players where id = player_id)
        and player_id not in (select player_id from core.sanctions
          where kind in ('ban', 'rated-ban') and undone_at is null and (ends_at is null or ends_at > ${new Date(Date.now())}))
      order by rating desc, player_id limit ${MAX_LISTED}`;
    const players = await this.texts.join(FOR_STRANGERS, ({ nameOf }) =>
      rows.map((row) => {
        const place = 1 + rows.findIndex(({ rating }) => rating === row.rating);
        return { place, name: nameOf(row.playerId), ...row };
      }),
    );
    return { game, minimumGames: MINIMUM_GAMES, catchingUp, players };
  }
}
