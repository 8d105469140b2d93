import { openSql, type SqlOptions } from '@bluffhouse/db';
import postgres, { type Sql } from 'postgres';
import { Link, type Remedy } from '../shared/link.js';

// Lost connection, rolled back, out of resources, shut down or cancelled, I/O error, lock time-out.
const PASSING_FAULT = /^(08|40|53|57|58|55P03)/;
const READ_ONLY = '25006';

type Listeners = Pick<SqlOptions, 'onnotify' | 'onclose'>;

/** One connection. It makes its settings each time that it has connected, since a pooler refuses them at start-up. */
class Session {
  readonly sql: Sql;
  load = 0;
  private settingsMade: Promise<unknown> | undefined;

  constructor(
    url: string,
    private readonly attemptMs: number,
    { onnotify, onclose }: Listeners,
  ) {
    this.sql = openSql(url, 'bluffhouse-event-store', {
      fetch_types: false,
      backoff: 0.02,
      onnotify,
      onclose: (...cause) => {
        this.settingsMade = undefined;
        onclose?.(...cause);
      },
    });
  }

  async run<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    this.load++;
    try {
      await (this.settingsMade ??= this.makeSettings());
      return await work(this.sql);
    } finally {
      this.load--;
    }
  }

  private async makeSettings(): Promise<void> {
    try {
      // A statement must see what was committed while it waited for a lock, and an abandoned one must not wait on.
      await this.sql`
        select set_config('default_transaction_isolation', 'read committed', false),
          set_config('statement_timeout', ${String(Math.ceil(this.attemptMs))}, false)`;
    } catch (error) {
      this.settingsMade = undefined;
      throw error;
    }
  }
}

/** Up to `connections` sessions, each opened when those before it are busy. */
export class PostgresLink {
  private readonly link: Link<Session[]>;

  constructor(url: string, attemptMs: number, connections = 1, listeners: Listeners = {}) {
    this.link = new Link(
      {
        connect: () => Array.from({ length: connections }, () => new Session(url, attemptMs, listeners)),
        disconnect: async (sessions) => void (await Promise.all(sessions.map(({ sql }) => sql.end({ timeout: 0 })))),
        remedyFor,
      },
      attemptMs,
    );
  }

  attempt<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.link.attempt((sessions) =>
      sessions.reduce((idlest, session) => (session.load < idlest.load ? session : idlest)).run(work),
    );
  }

  close(): Promise<void> {
    return this.link.close();
  }
}

function remedyFor(error: unknown): Remedy {
  // The driver replaces a connection that it knows to be broken.
  if (!(error instanceof postgres.PostgresError)) return 'retry';
  // A primary that has become a standby: the address may now lead to its successor.
  if (error.code === READ_ONLY) return 'reconnect';
  return PASSING_FAULT.test(error.code) ? 'retry' : 'none';
}
