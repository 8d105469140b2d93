import { InvalidStoreRequestError, StoreUnavailableError } from '../port.js';
import type { Subscription, SubscriptionRequest } from '../port.js';
import type { SharedFeeds } from './shared-feeds.js';
import { backoffMs, ignore, pause } from './timing.js';

/** Runs a store's subscriptions, restarting each one's feed after the last event that it handled. */
export class Subscriptions {
  private readonly active = new Set<Subscription>();
  private closed = false;

  constructor(private readonly feeds: SharedFeeds) {}

  start(request: SubscriptionRequest): Subscription {
    return this.keep(() => new Follower(this.feeds, request));
  }

  /** Starts a subscription of any kind, which then stops when the store closes. */
  keep<Kind extends Subscription>(start: () => Kind): Kind {
    if (this.closed) throw new StoreUnavailableError('The event store is closed.');
    const subscription = start();
    const forget = (): boolean => this.active.delete(subscription);
    this.active.add(subscription);
    subscription.done.then(forget, forget);
    return subscription;
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.active].map((subscription) => subscription.stop()));
  }
}

class Follower implements Subscription {
  readonly done: Promise<void>;
  private readonly stopping = new AbortController();
  private inHand: Promise<void> = Promise.resolve();

  constructor(
    private readonly feeds: SharedFeeds,
    private readonly request: SubscriptionRequest,
  ) {
    // Only the batch in hand is awaited: a feed that is stuck on a stalled link winds down by itself.
    this.done = new Promise((resolve) => this.stopping.signal.addEventListener('abort', () => resolve(this.inHand)));
    void this.follow();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.done.catch(ignore);
  }

  private fail(error: Error): void {
    this.inHand = Promise.reject(error);
    this.stopping.abort();
  }

  private async follow(): Promise<void> {
    const { signal } = this.stopping;
    let { after } = this.request;
    let failures = 0;
    while (!signal.aborted) {
      try {
        for await (const batch of this.feeds.follow(after, signal, this.request.isPatient ?? false)) {
          // The hop lets `inHand` be set before the handler runs, in case the handler calls `stop`.
          this.inHand = Promise.resolve().then(() => (signal.aborted ? undefined : this.request.onBatch(batch)));
          await this.inHand.catch(() => this.stopping.abort());
          if (signal.aborted) return;
          after = batch.at(-1)?.position ?? after;
          failures = 0;
        }
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof InvalidStoreRequestError) return this.fail(error);
        this.reportDrop(error);
      }
      await pause(backoffMs(failures++), signal);
    }
  }

  private reportDrop(cause: unknown): void {
    try {
      this.request.onDrop?.(cause);
    } catch (error) {
      this.fail(error as Error);
    }
  }
}
