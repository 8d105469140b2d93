import { setTimeout as sleep } from 'node:timers/promises';
import { withConnection } from './migrate.js';

const APPLICATION = 'bluffhouse';
/** Postgres takes a moment to notice that a client has gone. */
const PATIENCE_MS = 2000;

/** Names the connections made with a URL, so that `isServerConnected` sees them from any machine. */
export const asServer = (url: string): string =>
  `${url.trim()}${url.includes('?') ? '&' : '?'}application_name=${APPLICATION}`;

/** A running server asks its database every second whether it is there, so it always has a connection. */
export function isServerConnected(url: string): Promise<boolean> {
  return withConnection(url, async (sql) => {
    for (const giveUpAt = Date.now() + PATIENCE_MS; Date.now() < giveUpAt; await sleep(100)) {
      const found = await sql`
        select from pg_stat_activity where datname = current_database() and application_name = ${APPLICATION}`;
      if (found.length === 0) return false;
    }
    return true;
  });
}
