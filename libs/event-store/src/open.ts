import type { EventStore, StoreOptions } from './port.js';
import { openPostgresStore } from './postgres/postgres-store.js';

export interface EventStoreSettings extends StoreOptions {
  readonly databaseUrl: string;
  /** An `esdb://` connection string. Without one, events go to Postgres. */
  readonly eventStoreUrl?: string | undefined;
}

/** Resolves once the store has answered and is ready for use. */
export async function openEventStore({
  databaseUrl,
  eventStoreUrl,
  timeoutMs,
}: EventStoreSettings): Promise<EventStore> {
  if (eventStoreUrl) throw new Error('The EventStoreDB adapter is not available yet.');
  return openPostgresStore(databaseUrl, { timeoutMs });
}
