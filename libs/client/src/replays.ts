import type { GameView } from '@bluffhouse/catalog';
import type { Audit, FoundGames, GameSearch, Overview, ReplayQuery, Timeline } from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';

/** Looking back at games. All but `ownTimeline` is for staff. */
export class ReplaysApi {
  constructor(private readonly http: Http) {}

  overview(): Promise<Overview> {
    return this.get('/admin/overview');
  }

  search(search: GameSearch = {}): Promise<FoundGames> {
    return this.get('/admin/games', search);
  }

  view(gameId: string, query: ReplayQuery = {}): Promise<GameView> {
    return this.get(`/admin/games/${encodeURIComponent(gameId)}/replay`, query);
  }

  timeline(gameId: string, as?: number): Promise<Timeline> {
    return this.get(`/admin/games/${encodeURIComponent(gameId)}/timeline`, { as });
  }

  audit(gameId: string): Promise<Audit> {
    return this.get(`/admin/games/${encodeURIComponent(gameId)}/audit`);
  }

  ownTimeline(gameId: string, as?: number): Promise<Timeline> {
    return this.get(`/games/${encodeURIComponent(gameId)}/timeline`, { as });
  }

  private get<Answer>(path: string, query: object = {}): Promise<Answer> {
    return this.http.request({ method: 'GET', path: withQuery(path, query) });
  }
}
