import { PrismaPg } from '@prisma/adapter-pg';
import { Breaker } from './breaker.js';
import { type Prisma, PrismaClient } from './generated/client.js';

export type Database = PrismaClient & { readonly $breaker: Breaker };
export type Transaction = Prisma.TransactionClient;

export interface DatabaseLimits {
  maxConnections?: number;
  /** For opening a connection, or waiting for a free one. */
  connectMs?: number;
  /** For one query, and for one transaction. */
  queryMs?: number;
}

/** Connects on first use, and again after a lost connection. Close it with `$disconnect()`. */
export function openDatabase(url: string, limits: DatabaseLimits = {}): Database {
  const { maxConnections = 10, connectMs = 5_000, queryMs = 15_000 } = limits;
  const breaker = new Breaker();
  // The adapter listens for the pool's errors, so a lost connection fails only the queries that were using it.
  const adapter = new PrismaPg({
    connectionString: url,
    stream: () => breaker.newSocket(),
    max: maxConnections,
    keepAlive: true,
    connectionTimeoutMillis: connectMs,
    statement_timeout: queryMs,
    // Postgres enforces the limit above. This one is for when Postgres itself has gone silent.
    query_timeout: queryMs + 1_000,
    // A node that is cut off in mid-transaction must not keep its locks from the others.
    idle_in_transaction_session_timeout: queryMs + 1_000,
    // The adapter sends and reads times without their offset.
    options: '-c TimeZone=UTC',
  });
  const client = new PrismaClient({
    adapter,
    errorFormat: 'minimal',
    transactionOptions: { maxWait: connectMs, timeout: queryMs },
  });
  return Object.assign(client, { $breaker: breaker });
}
