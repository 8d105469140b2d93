import { StoreUnavailableError, type EventStore } from '@bluffhouse/event-store';

/**
 * The same store, except that while it is known to be away, a game's reads and appends fail at once instead of each
 * sitting through its time limit. It is known to be away from a failed `ping` until one succeeds.
 */
export function failingFast(store: EventStore, isAwayAnyhow: () => boolean): EventStore {
  let pingFailed = false;
  let pinging: Promise<void> | undefined;
  const isAway = (): boolean => pingFailed || isAwayAnyhow();
  const refuse = (): Promise<never> => Promise.reject(new StoreUnavailableError('The event store is away.'));

  async function ping(): Promise<void> {
    try {
      await store.ping();
      pingFailed = false;
    } catch (error) {
      pingFailed = true;
      throw error;
    }
  }

  const changes: Pick<EventStore, 'append' | 'readStream' | 'ping'> = {
    append: (...request) => (isAway() ? refuse() : store.append(...request)),
    readStream: (...request) => (isAway() ? refuse() : store.readStream(...request)),
    // One at a time, so that an old failure never overrules a newer success.
    ping: () => (pinging ??= ping().finally(() => (pinging = undefined))),
  };
  return Object.assign(Object.create(store) as EventStore, changes);
}
