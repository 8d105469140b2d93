import { asServer, inspect, migrate, openDatabase, type Database } from '@bluffhouse/db';
import { openEventStore, type EventStore } from '@bluffhouse/event-store';
import { OperatorError } from '../platform/operator-error.js';
import type { ServerSettings } from '../platform/settings.js';
import { requireSameLog } from './same-log.js';

export interface Storage {
  readonly store: EventStore;
  readonly database: Database;
  readonly close: () => Promise<void>;
}

export interface StorageSettings extends ServerSettings {
  /** For work that mends what the checks refuse: a restore, or the adoption of another log. */
  readonly unchecked?: true;
}

async function connect(settings: StorageSettings): Promise<Storage> {
  const store = await openEventStore(settings);
  const database = openDatabase(asServer(settings.databaseUrl));
  const close = async (): Promise<void> => void (await Promise.all([store.close(), database.$disconnect()]));
  try {
    if (!settings.unchecked) await requireSameLog(store, database, settings.eventStoreUrl !== undefined);
    return { store, database, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Migrates the database, and opens it together with the event log that it belongs to. */
export async function openStorage(settings: StorageSettings): Promise<Storage> {
  if (!settings.unchecked) await migrate(settings.databaseUrl);
  return connect(settings);
}

/** Migrates nothing, so it is safe beside the server of an older release. */
export async function openStorageAsItIs(settings: ServerSettings): Promise<Storage> {
  if ((await inspect(settings.databaseUrl)).length > 0) return connect(settings);
  throw new OperatorError('No server has ever run on this database. Set DATABASE_URL as you do for the server.');
}
