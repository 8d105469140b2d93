import type { InboxCount, InboxPage } from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';

/** What the player has been told of cases, refunds, sanctions and reports. `LiveConnection.watchInbox` follows it. */
export class InboxApi {
  constructor(private readonly http: Http) {}

  list(cursor?: string): Promise<InboxPage> {
    return this.http.request({ method: 'GET', path: withQuery('/me/inbox', { cursor }) });
  }

  async unread(): Promise<number> {
    return (await this.http.request<InboxCount>({ method: 'GET', path: '/me/inbox/count' })).unread;
  }

  /** Marks these items, or else all. Resolves with how many are still unread. */
  async markRead(ids?: readonly string[]): Promise<number> {
    const request = { method: 'POST', path: '/me/inbox/read', body: { ids }, repeatable: true } as const;
    return (await this.http.request<InboxCount>(request)).unread;
  }
}
