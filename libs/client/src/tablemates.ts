import type { ContactChange, ContactSettings, RecentTablemate, TablemateList } from '@bluffhouse/contracts';
import { gamePath } from './games.js';
import type { Http } from './http.js';

/** Playing the same people again. */
export class TablematesApi {
  constructor(private readonly http: Http) {}

  async recent(): Promise<RecentTablemate[]> {
    return (await this.http.request<TablemateList>({ method: 'GET', path: '/me/tablemates' })).tablemates;
  }

  /** To a lobby in which the caller has a seat. */
  invite(gameId: string, playerId: string): Promise<void> {
    const path = gamePath(gameId, '/invitations');
    return this.http.request({ method: 'POST', path, body: { playerId }, repeatable: true });
  }

  settings(): Promise<ContactSettings> {
    return this.http.request({ method: 'GET', path: '/me/contact' });
  }

  changeSettings(body: ContactChange): Promise<ContactSettings> {
    return this.http.request({ method: 'PATCH', path: '/me/contact', body, repeatable: true });
  }
}
