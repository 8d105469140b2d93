import type { GameView } from '@bluffhouse/catalog';
import type { Audit, FoundGames, GameFile, GameSearch, Overview, ReplayQuery, Timeline } from '@bluffhouse/contracts';
import { gamePath } from './games.js';
import type { Http } from './http.js';
import { withQuery } from './query.js';

const staffPath = (gameId: string, rest: string): string => `/admin${gamePath(gameId, rest)}`;

/** Looking back at games. All but `ownTimeline` and `ownFile` is for staff. */
export class ReplaysApi {
  constructor(private readonly http: Http) {}

  overview(): Promise<Overview> {
    return this.get('/admin/overview');
  }

  search(search: GameSearch = {}): Promise<FoundGames> {
    return this.get('/admin/games', search);
  }

  view(gameId: string, query: ReplayQuery = {}): Promise<GameView> {
    return this.get(staffPath(gameId, '/replay'), query);
  }

  timeline(gameId: string, as?: number): Promise<Timeline> {
    return this.get(staffPath(gameId, '/timeline'), { as });
  }

  audit(gameId: string): Promise<Audit> {
    return this.get(staffPath(gameId, '/audit'));
  }

  file(gameId: string): Promise<GameFile> {
    return this.get(staffPath(gameId, '/file'));
  }

  ownTimeline(gameId: string, as?: number): Promise<Timeline> {
    return this.get(gamePath(gameId, '/timeline'), { as });
  }

  /** Refused for a game whose record holds other players' secrets. */
  ownFile(gameId: string): Promise<GameFile> {
    return this.get(gamePath(gameId, '/file'));
  }

  private get<Answer>(path: string, query: object = {}): Promise<Answer> {
    return this.http.request({ method: 'GET', path: withQuery(path, query) });
  }
}
