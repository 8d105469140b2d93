import { startStandIn } from './stand-in/server.js';

/** The real EventStoreDB at `EVENTSTORE_URL`, whose log holds others' events, or else a new stand-in. */
export async function eventStoreDbForTests(): Promise<{ url: string; close(): Promise<void> }> {
  const url = process.env.EVENTSTORE_URL;
  return url ? { url, close: async () => {} } : startStandIn();
}
