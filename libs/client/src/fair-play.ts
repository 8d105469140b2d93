import type { FlagCount, FlagDetail, FlagList, FlagQuery, PlayerLinks } from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';

const flagPath = (id: string, rest = ''): string => `/admin/fair-play/${encodeURIComponent(id)}${rest}`;

/** For staff. */
export class FairPlayApi {
  constructor(private readonly http: Http) {}

  flags(query: FlagQuery = {}): Promise<FlagList> {
    return this.http.request({ method: 'GET', path: withQuery('/admin/fair-play', query) });
  }

  async openCount(): Promise<number> {
    return (await this.http.request<FlagCount>({ method: 'GET', path: '/admin/fair-play/count' })).open;
  }

  flag(id: string): Promise<FlagDetail> {
    return this.http.request({ method: 'GET', path: flagPath(id) });
  }

  links(playerId: string): Promise<PlayerLinks> {
    return this.http.request({ method: 'GET', path: `/admin/players/${encodeURIComponent(playerId)}/links` });
  }

  clear(id: string, note: string): Promise<void> {
    return this.http.request({ method: 'POST', path: flagPath(id, '/clear'), body: { note } });
  }
}
