import { type Prisma, PrismaClient } from './generated/client.js';
import { PoolAdapter } from './pool-adapter.js';
import { newPoolSocket } from './pool-socket.js';
import { readDatabaseUrl } from './url/read-url.js';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface DatabaseLimits {
  maxConnections?: number;
  /** For opening a connection, or waiting for a free one. */
  connectMs?: number;
  /** For one query, and for one transaction. */
  queryMs?: number;
  /** Asked for each new connection. While its signal is aborted, queries fail at once, those in flight too. */
  awaySignal?: () => AbortSignal;
}

/** Connects on first use, and again after a lost connection. Close it with `$disconnect()`. */
export function openDatabase(url: string, limits: DatabaseLimits = {}): Database {
  const { maxConnections = 10, connectMs = 5_000, queryMs = 15_000, awaySignal } = limits;
  const settings = {
    statement_timeout: queryMs,
    // A node that is cut off in mid-transaction must not keep its locks from the others.
    idle_in_transaction_session_timeout: queryMs + 1_000,
    // The adapter sends and reads times without their offset, and in this style.
    TimeZone: 'UTC',
    DateStyle: 'ISO',
  };
  // The adapter listens for the pool's errors, so a lost connection fails only the queries that were using it.
  const adapter = new PoolAdapter(readDatabaseUrl(url), settings, {
    stream: () => newPoolSocket(awaySignal?.()),
    max: maxConnections,
    keepAlive: true,
    connectionTimeoutMillis: connectMs,
    // Postgres enforces the statement's limit. This one is for when Postgres itself has gone silent.
    query_timeout: queryMs + 1_000,
  });
  return new PrismaClient({
    adapter,
    errorFormat: 'minimal',
    transactionOptions: { maxWait: connectMs, timeout: queryMs },
  });
}
