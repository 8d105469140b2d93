import type { Sql } from 'postgres';
import { openSql } from './open-sql.js';

/** Spells "bluf" in ASCII, and keeps these locks apart from any others in the database. */
const LOCK_CLASS = 1651275110;
/** Postgres ends a holder's session after this much silence, so a frozen or cut-off node gives up its locks. */
const SILENCE_MS = 4000;

/** Advisory locks on a connection of their own. They are free again as soon as their holder dies. */
export class Locks {
  private sql: Sql | undefined;

  constructor(private readonly url: string) {}

  /** Takes the locks that are free, and resolves with all that are held. Call it every second or so to keep them. */
  async hold(names: readonly string[]): Promise<Set<string>> {
    const sql = (this.sql ??= openSql(this.url, 'bluffhouse-locks', { backoff: () => 0.1 }));
    const giveUp = setTimeout(() => void this.release(), SILENCE_MS);
    try {
      const held = await sql<{ name: string }[]>`
        select name, set_config('idle_session_timeout', ${String(SILENCE_MS)}, false)
        from unnest(${[...names]}::text[]) name where pg_try_advisory_lock(${LOCK_CLASS}, hashtext(name))`;
      return new Set(held.map(({ name }) => name));
    } finally {
      clearTimeout(giveUp);
    }
  }

  async release(): Promise<void> {
    const { sql } = this;
    this.sql = undefined;
    await sql?.end({ timeout: 0 });
  }
}
