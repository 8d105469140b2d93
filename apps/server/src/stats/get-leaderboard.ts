import { ALL_GAMES } from '@bluffhouse/catalog';
import { notFound, quote, type Leaderboard } from '@bluffhouse/contracts';
import type { Database, Prisma } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { mayPlayRated } from '../http/auth/in-force.js';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { MINIMUM_GAMES } from './fold/ratings.js';
import { statsReading } from './pages.js';
import { STATS_PROJECTION } from './stats.projection.js';

const MAX_LISTED = 100;
const BATCH = 150;

type Row = Omit<Leaderboard['players'][number], 'place' | 'name'>;

/** A guest can come by a rating, through a seat that was handed over. */
const mayBeListed = (): Prisma.PlayerWhereInput => ({ pageHidden: false, ...mayPlayRated() });

/** Goes down the ratings until enough players have been found who may be listed. One batch is nearly always enough. */
async function bestOf({ statPlayer, player }: Database, game: string): Promise<Row[]> {
  const best = new Map<string, Row>();
  for (let skip = 0; best.size < MAX_LISTED; skip += BATCH) {
    const rows = await statPlayer.findMany({
      where: { game, onBoard: true },
      select: { playerId: true, rating: true, ratedGames: true, played: true, won: true },
      orderBy: [{ rating: 'desc' }, { playerId: 'asc' }],
      skip,
      take: BATCH,
    });
    const where = { id: { in: rows.map(({ playerId }) => playerId) }, ...mayBeListed() };
    const listed = new Set((await player.findMany({ where, select: { id: true } })).map(({ id }) => id));
    for (const row of rows) if (listed.has(row.playerId)) best.set(row.playerId, row);
    if (rows.length < BATCH) break;
  }
  return [...best.values()].slice(0, MAX_LISTED);
}

export class GetLeaderboard extends Query<Leaderboard> {
  constructor(
    readonly game: string,
    readonly viewerId: string | null,
  ) {
    super();
  }
}

@QueryHandler(GetLeaderboard)
export class GetLeaderboardHandler implements IQueryHandler<GetLeaderboard> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ game, viewerId }: GetLeaderboard): Promise<Leaderboard> {
    if (!ALL_GAMES.some(({ id }) => id === game)) {
      throw notFound('unknown-game', `There is no game called ${quote(game)}.`);
    }
    const catchingUp = await isBehind(this.resources, STATS_PROJECTION);
    const rows = await bestOf(this.resources.database, game);
    const players = await this.texts.join(statsReading(viewerId), ({ nameOf }) =>
      rows.map((row) => {
        const place = 1 + rows.findIndex(({ rating }) => rating === row.rating);
        return { place, name: nameOf(row.playerId), ...row };
      }),
    );
    return { game, minimumGames: MINIMUM_GAMES, catchingUp, players };
  }
}
