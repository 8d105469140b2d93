import postgres, { type Options, type Sql } from 'postgres';
import type { Driver, Remedy } from '../shared/link.js';
import { ignore } from '../shared/timing.js';

type PoolOptions = Options<Record<string, never>>;

// Lost connection, rolled back, out of resources, shut down or cancelled, I/O error, lock time-out.
const PASSING_FAULT = /^(08|40|53|57|58|55P03)/;
const READ_ONLY = '25006';

export function postgresDriver(url: string, attemptMs: number, options: PoolOptions): Driver<Sql> {
  return {
    connect: () =>
      postgres(url, {
        fetch_types: false,
        onnotice: ignore,
        backoff: 0.02,
        connection: {
          application_name: 'bluffhouse-event-store',
          // A statement must see what was committed while it waited for a lock.
          default_transaction_isolation: 'read committed',
          // An abandoned attempt must not go on waiting in the server.
          statement_timeout: attemptMs,
        },
        ...options,
      }),
    disconnect: (sql) => sql.end({ timeout: 0 }),
    remedyFor,
  };
}

function remedyFor(error: unknown): Remedy {
  // The pool replaces a connection that it knows to be broken.
  if (!(error instanceof postgres.PostgresError)) return 'retry';
  // A primary that has become a standby: the address may now lead to its successor.
  if (error.code === READ_ONLY) return 'reconnect';
  return PASSING_FAULT.test(error.code) ? 'retry' : 'none';
}
