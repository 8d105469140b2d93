import type { EventStore, SubscriptionRequest } from '@bluffhouse/event-store';

/** Follows the log until `stopped` aborts, or rejects with what `onBatch` threw. */
export async function followLog(store: EventStore, request: SubscriptionRequest, stopped: AbortSignal): Promise<void> {
  if (stopped.aborted) return;
  const subscription = store.subscribeAll(request);
  const stop = (): void => void subscription.stop();
  stopped.addEventListener('abort', stop);
  try {
    await subscription.done;
  } finally {
    stopped.removeEventListener('abort', stop);
  }
}
