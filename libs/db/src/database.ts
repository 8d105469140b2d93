import { type Prisma, PrismaClient } from './generated/client.js';
import { PoolAdapter } from './pool-adapter.js';
import { newPoolSocket } from './pool-socket.js';
import { READ_MODEL_LOCK_MS, splitPools } from './split-pools.js';
import { readDatabaseUrl } from './url/read-url.js';

export type Database = PrismaClient;
export type Transaction = Prisma.TransactionClient;

export interface DatabaseLimits {
  maxConnections?: number;
  /** For opening a connection, or waiting for a free one. */
  connectMs?: number;
  /** For one query, and for one transaction. */
  queryMs?: number;
  /** For waiting for a lock. Without it, only the limit on a query holds. */
  lockMs?: number;
  /** Gives read models pools of their own, beside the one that these limits describe. */
  splitsReadModels?: boolean;
  /** Asked for each new connection. While its signal is aborted, queries fail at once, those in flight too. */
  awaySignal?: () => AbortSignal;
}

const CONNECT_MS = 5_000;
const QUERY_MS = 15_000;

function openPool(url: string, limits: DatabaseLimits): PoolAdapter {
  const { maxConnections = 10, connectMs = CONNECT_MS, queryMs = QUERY_MS, lockMs, awaySignal } = limits;
  const settings = {
    statement_timeout: queryMs,
    ...(lockMs && { lock_timeout: lockMs }),
    // A node that is cut off in mid-transaction must not keep its locks from the others.
    idle_in_transaction_session_timeout: queryMs + 1_000,
    // The adapter sends and reads times without their offset, and in this style.
    TimeZone: 'UTC',
    DateStyle: 'ISO',
  };
  // The adapter listens for the pool's errors, so a lost connection fails only the queries that were using it.
  return new PoolAdapter(readDatabaseUrl(url), settings, {
    stream: () => newPoolSocket(awaySignal?.()),
    max: maxConnections,
    keepAlive: true,
    connectionTimeoutMillis: connectMs,
    // Postgres enforces the statement's limit. This one is for when Postgres itself has gone silent.
    query_timeout: queryMs + 1_000,
  });
}

/** Connects on first use, and again after a lost connection. Close it with `$disconnect()`. */
export function openDatabase(url: string, limits: DatabaseLimits = {}): Database {
  const { connectMs = CONNECT_MS, queryMs = QUERY_MS } = limits;
  const core = openPool(url, limits);
  const forReadModels = (maxConnections: number): PoolAdapter =>
    openPool(url, { ...limits, maxConnections, lockMs: READ_MODEL_LOCK_MS });
  const adapter = limits.splitsReadModels
    ? splitPools({ core, liveGames: forReadModels(1), reports: forReadModels(2) })
    : core;
  return new PrismaClient({
    adapter,
    errorFormat: 'minimal',
    transactionOptions: { maxWait: connectMs, timeout: queryMs },
  });
}
