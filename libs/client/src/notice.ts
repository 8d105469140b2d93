import type { CurrentNotice, SetNoticeRequest, SiteNotice } from '@bluffhouse/contracts';
import type { Http } from './http.js';

/** The notice that admins show to everyone. */
export class NoticeApi {
  constructor(private readonly http: Http) {}

  async get(): Promise<SiteNotice | null> {
    return (await this.http.request<CurrentNotice>({ method: 'GET', path: '/notice' })).notice;
  }

  set(body: SetNoticeRequest): Promise<SiteNotice> {
    return this.http.request({ method: 'PUT', path: '/admin/notice', body });
  }

  clear(): Promise<void> {
    return this.http.request({ method: 'DELETE', path: '/admin/notice', repeatable: true });
  }
}
