import type { EventStore, StoreOptions } from './port.js';
import { openPostgresStore } from './postgres/postgres-store.js';

export interface EventStoreSettings extends StoreOptions {
  readonly databaseUrl: string;
  /** An `esdb://` or `kurrentdb://` connection string. Without one, events go to Postgres. */
  readonly eventStoreUrl?: string | undefined;
}

/** Resolves once the store has answered and is ready for use. */
export function openEventStore({ databaseUrl, eventStoreUrl, ...options }: EventStoreSettings): Promise<EventStore> {
  return eventStoreUrl ? openEventStoreDbStore(eventStoreUrl, options) : openPostgresStore(databaseUrl, options);
}

/** Loads the gRPC client on demand, which spares a server on Postgres its start-up time and memory. */
export async function openEventStoreDbStore(url: string, options: StoreOptions = {}): Promise<EventStore> {
  const { open } = await import('./eventstoredb/eventstoredb-store.js');
  return open(url, options);
}
