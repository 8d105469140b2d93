import type { FeedPage, FeedQuery } from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';

/** What has happened on the site. It takes a key with the scope `feed`, or an admin's session. */
export class FeedApi {
  constructor(private readonly http: Http) {}

  /** Keep the page's `next`, and ask with it as `after`. */
  read(query: Partial<FeedQuery> = {}): Promise<FeedPage> {
    return this.http.request({ method: 'GET', path: withQuery('/feed', query) });
  }
}
