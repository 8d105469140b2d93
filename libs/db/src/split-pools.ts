import type { PrismaPg } from '@prisma/adapter-pg';

type Factory = Pick<PrismaPg, 'provider' | 'adapterName' | 'connect'>;
type Adapter = Awaited<ReturnType<Factory['connect']>>;
type Queryable = Pick<Adapter, 'queryRaw' | 'executeRaw'>;
type Query = Parameters<Adapter['queryRaw']>[0];

/** How long a query of a read model waits for a lock. */
export const READ_MODEL_LOCK_MS = 500;

const READ_MODEL = /\bread"?\."?(\w+)/g;
/** What clocks, the lobby and quick match read. */
const FOR_PLAY = new Set(['live_games', 'checkpoints']);

export type PoolName = 'core' | 'liveGames' | 'reports';

export function poolOf(sql: string): PoolName {
  const tables = [...sql.matchAll(READ_MODEL)].map(([, table]) => table ?? '');
  if (tables.length === 0) return 'core';
  return tables.every((table) => FOR_PLAY.has(table)) ? 'liveGames' : 'reports';
}

/** Puts `before` in front of each of a connection's queries. It says who is to run the query. */
function redirect(target: Queryable, before: (query: Query, own: Queryable) => Queryable | Promise<Queryable>): void {
  const own: Queryable = { queryRaw: target.queryRaw.bind(target), executeRaw: target.executeRaw.bind(target) };
  target.queryRaw = async (query) => (await before(query, own)).queryRaw(query);
  target.executeRaw = async (query) => (await before(query, own)).executeRaw(query);
}

/** A transaction cannot change pools, so it is only kept from waiting long, once it touches a read model. */
function limitLockWaits(transaction: Queryable): void {
  let isLimited = false;
  redirect(transaction, async ({ sql }, own) => {
    if (isLimited || poolOf(sql) === 'core') return own;
    isLimited = true;
    await own.executeRaw({ sql: `set local lock_timeout = ${READ_MODEL_LOCK_MS}`, args: [], argTypes: [] });
    return own;
  });
}

/**
 * Sends each query to a pool by the tables that it names, so that no caller can forget to. A read model that is slow
 * or locked can then take no connection from play or sign-in.
 */
export function splitPools(pools: Readonly<Record<PoolName, Factory>>): Factory {
  const { provider, adapterName } = pools.core;
  async function connect(): Promise<Adapter> {
    const [core, liveGames, reports] = await Promise.all([
      pools.core.connect(),
      pools.liveGames.connect(),
      pools.reports.connect(),
    ]);
    redirect(core, ({ sql }, own) => ({ core: own, liveGames, reports })[poolOf(sql)]);
    const startTransaction = core.startTransaction.bind(core);
    core.startTransaction = async (level) => {
      const transaction = await startTransaction(level);
      limitLockWaits(transaction);
      return transaction;
    };
    const disposeCore = core.dispose.bind(core);
    core.dispose = async () => void (await Promise.all([disposeCore(), liveGames.dispose(), reports.dispose()]));
    return core;
  }
  return { provider, adapterName, connect };
}
