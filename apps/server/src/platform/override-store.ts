import type { EventStore } from '@bluffhouse/event-store';

/** The same store, with some of its calls replaced. */
export const overrideStore = (store: EventStore, calls: Partial<EventStore>): EventStore =>
  Object.assign(Object.create(store) as EventStore, calls);
