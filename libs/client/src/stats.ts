import type {
  History,
  HistoryExport,
  HistoryQuery,
  Leaderboard,
  Opponents,
  PlayerStats,
  SiteStats,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';

const playerPath = (playerId: string): string => `/players/${encodeURIComponent(playerId)}`;

export class StatsApi {
  constructor(private readonly http: Http) {}

  player(playerId: string): Promise<PlayerStats> {
    return this.http.request({ method: 'GET', path: `${playerPath(playerId)}/stats` });
  }

  history(playerId: string, query: Partial<HistoryQuery> = {}): Promise<History> {
    return this.http.request({ method: 'GET', path: withQuery(`${playerPath(playerId)}/history`, query) });
  }

  opponents(playerId: string): Promise<Opponents> {
    return this.http.request({ method: 'GET', path: `${playerPath(playerId)}/opponents` });
  }

  /** Where the caller's own history can be downloaded. */
  exportUrl(query: HistoryExport): string {
    return this.http.urlOf(withQuery('/me/history/export', query));
  }

  leaderboard(game: string): Promise<Leaderboard> {
    return this.http.request({ method: 'GET', path: `/leaderboards/${encodeURIComponent(game)}` });
  }

  site(): Promise<SiteStats> {
    return this.http.request({ method: 'GET', path: '/stats' });
  }

  setPageHidden(hidden: boolean): Promise<void> {
    return this.http.request({ method: 'PUT', path: '/me/page', body: { hidden }, repeatable: true });
  }
}
