import type { EventStore } from '@bluffhouse/event-store';
import type { Disk } from './disk.js';
import { DiskFullError } from './disk-full.js';
import { overrideStore } from './override-store.js';

/** On a full disk the store takes no append and fails its ping. So the node is not ready, and clocks make up for it. */
export function guardStore(store: EventStore, disk: Disk): EventStore {
  const explain = (error: unknown): never => {
    throw disk.explain(error);
  };
  return overrideStore(store, {
    append: (...request) =>
      disk.isFull ? Promise.reject(new DiskFullError()) : store.append(...request).catch(explain),
    ping: () => (disk.isFull ? Promise.reject(new DiskFullError()) : store.ping()),
  });
}
