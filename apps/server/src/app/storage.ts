import { asServer, inspect, migrate, openDatabase } from '@bluffhouse/db';
import { openEventStore } from '@bluffhouse/event-store';
import type { Logger } from 'pino';
import { createLogger } from '../platform/logger.js';
import { OperatorError } from '../platform/operator-error.js';
import type { Resources } from '../platform/resources.js';
import type { ServerSettings } from '../platform/settings.js';
import { StorageHealth } from '../platform/storage-health.js';
import { DEFAULT_TIMING } from '../platform/timing.js';
import { requireSameLog } from './same-log.js';

export interface Storage extends Resources {
  readonly close: () => Promise<void>;
}

export interface StorageSettings extends ServerSettings {
  /** For work that mends what the checks refuse: a restore, or the adoption of another log. */
  readonly unchecked?: true;
  /** For a node that takes players, whose read models get connections of their own. */
  readonly serves?: true;
}

/** With all its other pools, a node then leaves room for a backup in the 20 connections that PgBouncer gives by default. */
const SERVING = { maxConnections: 6, splitsReadModels: true };

async function connect(settings: StorageSettings, logger: Logger = createLogger('silent')): Promise<Storage> {
  const { databaseUrl, eventStoreUrl } = settings;
  const timing = { ...DEFAULT_TIMING, ...settings.timing };
  const health = new StorageHealth(logger, eventStoreUrl === undefined);
  const store = await openEventStore({
    databaseUrl,
    eventStoreUrl,
    timeoutMs: timing.storeTimeoutMs,
    isKnownAway: () => health.isLogAway,
  });
  const database = openDatabase(asServer(databaseUrl), {
    awaySignal: () => health.postgresSignal,
    ...(settings.serves && SERVING),
  });
  const close = async (): Promise<void> => void (await Promise.all([store.close(), database.$disconnect()]));
  try {
    if (!settings.unchecked) await requireSameLog(store, database, eventStoreUrl !== undefined);
    return { settings, timing, store, database, health, logger, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Migrates the database, and opens it together with the event log that it belongs to. */
export async function openStorage(settings: StorageSettings, logger?: Logger): Promise<Storage> {
  if (!settings.unchecked) await migrate(settings.databaseUrl);
  return connect(settings, logger);
}

/** Migrates nothing, so it is safe beside the server of an older release. */
export async function openStorageAsItIs(settings: ServerSettings): Promise<Storage> {
  if ((await inspect(settings.databaseUrl)).length > 0) return connect(settings);
  throw new OperatorError('No server has ever run on this database. Set DATABASE_URL as you do for the server.');
}
