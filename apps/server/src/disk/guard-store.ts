import type { EventStore } from '@bluffhouse/event-store';
import { DiskFullError } from './disk-full.js';
import type { Disk } from './disk.js';

/** On a full disk the store takes no append and fails its ping. So the node is not ready, and clocks make up for it. */
export function guardStore(store: EventStore, disk: Disk): EventStore {
  const explain = (error: unknown): never => {
    throw disk.explain(error);
  };
  return {
    append: (...request) =>
      disk.isFull ? Promise.reject(new DiskFullError()) : store.append(...request).catch(explain),
    ping: () => (disk.isFull ? Promise.reject(new DiskFullError()) : store.ping()),
    readStream: store.readStream.bind(store),
    readAll: store.readAll.bind(store),
    head: store.head.bind(store),
    subscribeAll: store.subscribeAll.bind(store),
    close: store.close.bind(store),
  };
}
