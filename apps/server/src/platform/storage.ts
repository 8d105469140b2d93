import { migrate, openDatabase, type Database } from '@bluffhouse/db';
import { openEventStore, type EventStore } from '@bluffhouse/event-store';
import type { ServerSettings } from '../settings.js';

export interface Storage {
  readonly store: EventStore;
  readonly database: Database;
  readonly close: () => Promise<void>;
}

/** Migrates the database, and opens it together with the event log. */
export async function openStorage(settings: ServerSettings): Promise<Storage> {
  await migrate(settings.databaseUrl);
  const store = await openEventStore(settings);
  const database = openDatabase(settings.databaseUrl);
  return { store, database, close: async () => void (await Promise.all([store.close(), database.$disconnect()])) };
}
