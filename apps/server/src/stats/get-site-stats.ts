import { ALL_GAMES } from '@bluffhouse/catalog';
import type { SiteGameStats, SiteStats } from '@bluffhouse/contracts';
import type { StatSite } from '@bluffhouse/db';
import type { Game } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';
import { isBehind } from '../projections/status.js';
import { STATS_PROJECTION } from './stats.projection.js';

const DAYS = 30;

/** Values with their numbers of games, lowest first. */
type Histogram = (readonly [value: number, games: number])[];

const totalOf = (histogram: Histogram): number => histogram.reduce((total, [, games]) => total + games, 0);

function medianOf(histogram: Histogram): number {
  let left = totalOf(histogram) / 2;
  return histogram.find(([, games]) => (left -= games) <= 0)?.[0] ?? 0;
}

function summarise({ id, stats }: Game, all: readonly StatSite[], days: readonly string[]): SiteGameStats {
  const rowsOf = (measure: string): StatSite[] => all.filter((row) => row.game === id && row.measure === measure);
  const gamesIn = (measure: string, bucket: string): number =>
    rowsOf(measure).find((row) => row.bucket === bucket)?.games ?? 0;
  const histogramOf = (measure: string): Histogram =>
    rowsOf(measure)
      .map(({ bucket, games }) => [Number(bucket), games] as const)
      .sort(([a], [b]) => a - b);
  const lengths = histogramOf('minutes');
  const variations = [{ id: 'none', title: 'Plain rules' }, ...(stats?.variations ?? [])];
  return {
    played: totalOf(lengths),
    days: days.map((day) => ({ day, games: gamesIn('day', day) })),
    variations: variations.map(({ id, title }) => ({ id, title, games: gamesIn('variation', id) })),
    lengths: lengths.map(([minutes, games]) => ({ minutes, games })),
    medianMinutes: medianOf(lengths),
    medianRounds: medianOf(histogramOf('rounds')),
  };
}

export class GetSiteStats extends Query<SiteStats> {}

@QueryHandler(GetSiteStats)
export class GetSiteStatsHandler implements IQueryHandler<GetSiteStats> {
  constructor(private readonly resources: Resources) {}

  async execute(): Promise<SiteStats> {
    const now = Date.now();
    const dayOf = (index: number): string => new Date(now - (DAYS - 1 - index) * DAY_MS).toISOString().slice(0, 10);
    const days = Array.from({ length: DAYS }, (_, index) => dayOf(index));
    const catchingUp = await isBehind(this.resources, STATS_PROJECTION);
    const wanted = [{ measure: { in: ['variation', 'minutes', 'rounds'] } }, { measure: 'day', bucket: { in: days } }];
    const rows = await this.resources.database.statSite.findMany({ where: { OR: wanted, games: { gt: 0 } } });
    return { catchingUp, games: Object.fromEntries(ALL_GAMES.map((game) => [game.id, summarise(game, rows, days)])) };
  }
}
