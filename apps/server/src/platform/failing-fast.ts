import type { Database } from '@bluffhouse/db';
import { StoreUnavailableError, type EventStore } from '@bluffhouse/event-store';
import { overrideStore } from './override-store.js';

interface Call {
  reject: ((error: Error) => void) | undefined;
}

const storeIsAway = (): Error => new StoreUnavailableError('The event store is away.');

/**
 * The same store, except that once it is known to be away, a game's reads and appends fail at once, those in flight
 * too. It is known to be away from a failed `ping` until one succeeds, and while the `breaker` of its Postgres is tripped.
 */
export function failingFast(store: EventStore, breaker?: Database['$breaker']): EventStore {
  const inFlight = new Set<Call>();
  let pingFailed = false;
  let pinging: Promise<void> | undefined;

  function unlessAway<T>(call: () => Promise<T>): Promise<T> {
    if (pingFailed || breaker?.isTripped) return Promise.reject(storeIsAway());
    return new Promise((resolve, reject) => {
      const entry: Call = { reject };
      inFlight.add(entry);
      void call()
        .then(resolve, reject)
        .then(() => {
          inFlight.delete(entry);
          // V8 keeps a set's deleted members until its next full collection, and this would keep the result with it.
          entry.reject = undefined;
        });
    });
  }

  /** An abandoned append may still land, as may any that ends in this error. */
  function abandonCalls(): void {
    for (const { reject } of inFlight) reject?.(storeIsAway());
  }

  async function ping(): Promise<void> {
    try {
      await store.ping();
      pingFailed = false;
    } catch (error) {
      pingFailed = true;
      abandonCalls();
      throw error;
    }
  }

  breaker?.onTrip(abandonCalls);
  return overrideStore(store, {
    append: (...request) => unlessAway(() => store.append(...request)),
    readStream: (...request) => unlessAway(() => store.readStream(...request)),
    // One at a time, so that an old failure never overrules a newer success.
    ping: () => (pinging ??= ping().finally(() => (pinging = undefined))),
  });
}
