import type { EventStore, Subscription, SubscriptionRequest } from '@bluffhouse/event-store';

/** Lets a subscription run until `stopped` aborts, or rejects with what its handler threw. */
export async function runUntil(subscription: Subscription, stopped: AbortSignal): Promise<void> {
  const stop = (): void => void subscription.stop();
  stopped.addEventListener('abort', stop);
  try {
    await subscription.done;
  } finally {
    stopped.removeEventListener('abort', stop);
  }
}

export async function followLog(store: EventStore, request: SubscriptionRequest, stopped: AbortSignal): Promise<void> {
  if (!stopped.aborted) await runUntil(store.subscribeAll(request), stopped);
}
