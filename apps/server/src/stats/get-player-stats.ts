import { ALL_GAMES } from '@bluffhouse/catalog';
import type { PlayerGameStats, PlayerStats, Rival } from '@bluffhouse/contracts';
import { Prisma } from '@bluffhouse/db';
import type { Game } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { asTotals, noTotals, type PlayerTotals } from './fold/ledger.js';
import { statsReading, requirePage } from './pages.js';
import { STATS_PROJECTION } from './stats.projection.js';

const MAX_RATING_POINTS = 60;
export const MAX_RIVALS = { played: 10, fooled: 5 };

type RivalRow = Omit<Rival, 'name'> & { list: keyof typeof MAX_RIVALS };
type Details = Pick<PlayerGameStats, 'ratings' | 'rivals' | 'fooledBy' | 'metPeople'>;

export class GetPlayerStats extends Query<PlayerStats> {
  constructor(
    readonly playerId: string,
    readonly viewerId: string | null,
  ) {
    super();
  }
}

/** Evenly spread from the first to the last. */
function sampleSteps(steps: number): number[] {
  const count = Math.min(steps, MAX_RATING_POINTS);
  return Array.from({ length: count }, (_, index) => 1 + Math.round((index * (steps - 1)) / Math.max(1, count - 1)));
}

const topRivals = ({ playerId, game }: PlayerTotals, list: RivalRow['list']): Prisma.Sql => Prisma.sql`(
  select ${list}::text as list, opponent_id as "playerId", played, ahead, behind, tries, fooled
  from read.stat_rivals
  where player_id = ${playerId}::uuid and game = ${game} and ${Prisma.raw(list)} > 0
    and (select not page_hidden from core.players where id = opponent_id)
  order by ${Prisma.raw(list)} desc, opponent_id limit ${MAX_RIVALS[list]})`;

function present({ stats }: Game, totals: PlayerTotals, details: Details): PlayerGameStats {
  const { played, won, streak, bestStreak, rating, ratedGames } = totals;
  const averageRank = played && Math.round((100 * totals.rankSum) / played) / 100;
  const counters = Object.fromEntries((stats?.counters ?? []).map((name) => [name, totals.counters[name] ?? 0]));
  return { played, won, averageRank, streak, bestStreak, rating, ratedGames, ...details, counters };
}

@QueryHandler(GetPlayerStats)
export class GetPlayerStatsHandler implements IQueryHandler<GetPlayerStats> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ playerId, viewerId }: GetPlayerStats): Promise<PlayerStats> {
    const { database } = this.resources;
    // Asked first: figures that are read after a "no" are up to date.
    const [owner, catchingUp] = await Promise.all([
      requirePage(database, playerId, viewerId),
      isBehind(this.resources, STATS_PROJECTION),
    ]);
    const rows = (await database.statPlayer.findMany({ where: { playerId } })).map(asTotals);
    const games = ALL_GAMES.map(async (game): Promise<[string, PlayerGameStats]> => {
      const totals = rows.find((row) => row.game === game.id) ?? noTotals(playerId, game.id);
      return [game.id, present(game, totals, await this.detailsOf(totals, viewerId))];
    });
    const [name, ...entries] = await Promise.all([
      this.texts.join(statsReading(viewerId), ({ nameOf }) => nameOf(playerId)),
      ...games,
    ]);
    return { playerId, name, ...owner, catchingUp, games: Object.fromEntries(entries) };
  }

  private async detailsOf(totals: PlayerTotals, viewerId: string | null): Promise<Details> {
    const { playerId, game, played, ratingSteps } = totals;
    if (played === 0) return { ratings: [], rivals: [], fooledBy: [], metPeople: false };
    const { database } = this.resources;
    const where = { playerId, game, step: { in: sampleSteps(ratingSteps) } };
    const [points, rivals] = await Promise.all([
      database.statRating.findMany({
        where,
        select: { at: true, rating: true, ruling: true },
        orderBy: { step: 'asc' },
      }),
      database.$queryRaw<RivalRow[]>`${topRivals(totals, 'played')} union all ${topRivals(totals, 'fooled')}`,
    ]);
    const anyRival = { where: { playerId, game, played: { gt: 0 } } };
    const metPeople = rivals.length > 0 || (await database.statRival.findFirst(anyRival)) !== null;
    return this.texts.join(statsReading(viewerId), ({ nameOf }) => {
      const listed = (wanted: RivalRow['list']): Rival[] =>
        rivals.flatMap(({ list, ...rival }) => (list === wanted ? [{ ...rival, name: nameOf(rival.playerId) }] : []));
      const ratings = points.map(({ at, ...point }) => ({ at: at.toISOString(), ...point }));
      return { ratings, rivals: listed('played'), fooledBy: listed('fooled'), metPeople };
    });
  }
}
