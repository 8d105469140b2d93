import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { startProxy } from '@bluffhouse/test-support';
import { freshDatabase } from '../../../tools/test/database.js';
import { openEventStore, type EventStore, type LogEvent, type NewEvent, type Position } from '../src/index.js';
import { eventStoreDbForTests } from './stores.js';

export const newStream = () => `test-${randomUUID()}`;
export const newEvent = (data: object = {}): NewEvent => ({ id: randomUUID(), type: 'Noted', data, metadata: {} });
export const newEvents = (count: number) => Array.from({ length: count }, (_, n) => newEvent({ n }));
export const idsOf = (events: readonly { id: string }[]) => events.map((event) => event.id);

export async function until(condition: () => unknown) {
  for (const end = Date.now() + 30_000; !(await condition()); await sleep(5)) {
    if (Date.now() > end) throw new Error(`Never came true: ${condition}`);
  }
}

/** The log after `after`, a page at a time, without the events of other programs that share it. */
export async function readLog(store: EventStore, after: Position | null, streams: string[], pageSize = 100) {
  const events: LogEvent[] = [];
  for (let page; (page = await store.readAll(after, pageSize)).length > 0; after = page.at(-1)!.position) {
    events.push(...page.filter((event) => streams.includes(event.stream)));
  }
  return events;
}

/** Subscribes, and records what arrives for `streams`. */
export function follow(store: EventStore, after: Position | null, streams: string[], onBatch = async () => {}) {
  const events: LogEvent[] = [];
  const drops: unknown[] = [];
  const subscription = store.subscribeAll({
    after,
    onDrop: (cause) => drops.push(cause),
    onBatch(batch) {
      events.push(...batch.filter((event) => streams.includes(event.stream)));
      return onBatch();
    },
  });
  return { events, drops, subscription, received: (count: number) => until(() => events.length >= count) };
}

/** Returns a function that marks a thing to be closed when the test ends. */
export function closeAfterEach() {
  const open: { close(): Promise<void> }[] = [];
  afterEach(async () => {
    for (const thing of open.splice(0).reverse()) await thing.close();
  });
  return <Thing extends { close(): Promise<void> }>(thing: Thing) => (open.push(thing), thing);
}

export const STORES = [
  {
    name: 'Postgres',
    start: async () => ({ url: await freshDatabase(), close: async () => {} }),
    settings: (url: string) => ({ databaseUrl: url }),
  },
  {
    name: process.env.EVENTSTORE_URL ? 'EventStoreDB' : 'the EventStoreDB stand-in',
    start: eventStoreDbForTests,
    settings: (url: string) => ({ databaseUrl: '', eventStoreUrl: url }),
  },
];

/** Long enough that a busy machine fails no call that should succeed. */
export const PATIENT_MS = 20_000;

/** One log for the enclosing `describe`, and ways to open store instances on it. */
export function useStore({ start, settings }: (typeof STORES)[number]) {
  let server: Awaited<ReturnType<typeof start>>;
  const closing = closeAfterEach();
  beforeAll(async () => void (server = await start()));
  afterAll(() => server.close());
  const openAt = async (url: string, timeoutMs: number) =>
    closing(await openEventStore({ ...settings(url), timeoutMs }));
  return {
    openAt,
    open: () => openAt(server.url, PATIENT_MS),
    async openThroughProxy(timeoutMs = PATIENT_MS) {
      const proxy = closing(await startProxy(server.url));
      return { proxy, store: await openAt(proxy.url, timeoutMs) };
    },
  };
}
