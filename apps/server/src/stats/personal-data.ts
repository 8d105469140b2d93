import type { Database } from '@bluffhouse/db';

/** What the stats hold about a player, as lists for their data download. */
export const STATS_SECTIONS: Readonly<Record<string, (database: Database, playerId: string) => Promise<object[]>>> = {
  statsPage: ({ player }, id) => player.findMany({ where: { id }, select: { pageHidden: true } }),

  stats: ({ statPlayer }, playerId) =>
    statPlayer.findMany({
      where: { playerId },
      select: { game: true, played: true, won: true, bestStreak: true, rating: true, ratedGames: true, counters: true },
      orderBy: { game: 'asc' },
    }),

  results: (database, playerId) => database.$queryRaw<object[]>`
    select g.id, g.game, h.result, h.ended_at as "endedAt"
    from read.stat_history h join read.stat_games g using (sequence)
    where h.player_id = ${playerId}::uuid and h.with_id = ${playerId}::uuid order by sequence`,
};
