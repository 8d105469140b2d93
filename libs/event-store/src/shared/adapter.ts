import { NO_STREAM } from '../port.js';
import type { AppendRequest, EventStore, LogEvent, NewEvent, Position, StreamEvent } from '../port.js';
import type { StoreOptions, StreamWatch, Subscription, SubscriptionRequest, WatchRequest } from '../port.js';
import { Calls } from './calls.js';
import { checkLimit, checkRevision, checkSequence, encodeAppend, isName, type Append } from './requests.js';
import { SharedFeeds } from './shared-feeds.js';
import { Subscriptions } from './subscriptions.js';
import { timeoutsFrom } from './timing.js';
import { Watch, type WatchBackend } from './watch.js';

/** What differs between stores. Each method makes one attempt, with arguments that have been checked. */
export interface Backend extends WatchBackend {
  /** Makes the store ready for use; safe to repeat. */
  prepare(): Promise<void>;
  checkPosition(position: Position): void;
  write(append: Append, deadline: number): Promise<void>;
  /** Stores several appends in one step, if the store can keep their order. */
  readonly writeInOrder?: (appends: readonly Append[]) => Promise<void>;
  readStream(stream: string, after: number, limit?: number): Promise<StreamEvent[]>;
  readAll(after: Position | null, limit: number): Promise<LogEvent[]>;
  head(): Promise<Position | null>;
  /** Yields the log after a position, in batches that are never empty, until `signal` aborts or it throws. */
  feed(after: Position | null, signal: AbortSignal): AsyncIterable<readonly LogEvent[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** The port on top of a backend. Checks, deadlines, retries and resubscribing live here, so both stores share them. */
export class Adapter implements EventStore {
  private readonly calls: Calls;
  private readonly subscriptions: Subscriptions;
  /** News of an append can come before its answer. A watch then waits, since the caller has those events already. */
  private readonly appending = new Set<string>();

  private constructor(
    private readonly backend: Backend,
    options: StoreOptions,
  ) {
    this.calls = new Calls(timeoutsFrom(options).callMs, options.isKnownAway);
    this.subscriptions = new Subscriptions(
      new SharedFeeds((after, signal) => {
        if (after !== null) backend.checkPosition(after);
        return backend.feed(after, signal);
      }),
    );
  }

  static async open(backend: Backend, options: StoreOptions): Promise<EventStore> {
    const adapter = new Adapter(backend, options);
    try {
      await adapter.calls.run(() => backend.prepare());
      return adapter;
    } catch (error) {
      await adapter.close();
      throw error;
    }
  }

  async append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<void> {
    const append = encodeAppend(stream, expectedRevision, events);
    this.appending.add(stream);
    try {
      await this.calls.run((deadline) => this.backend.write(append, deadline));
    } finally {
      this.appending.delete(stream);
    }
  }

  async appendInOrder(requests: readonly AppendRequest[]): Promise<void> {
    const appends = requests.map(({ stream, expectedRevision, events }) =>
      encodeAppend(stream, expectedRevision, events),
    );
    checkSequence(appends);
    const { writeInOrder } = this.backend;
    if (writeInOrder) return this.calls.run(() => writeInOrder(appends));
    for (const append of appends) await this.calls.run((deadline) => this.backend.write(append, deadline));
  }

  async readStream(stream: string, after: number = NO_STREAM, limit?: number): Promise<StreamEvent[]> {
    checkRevision(after);
    if (limit !== undefined) checkLimit(limit);
    return isName(stream) ? this.calls.run(() => this.backend.readStream(stream, after, limit)) : [];
  }

  async readAll(after: Position | null, limit: number): Promise<LogEvent[]> {
    if (after !== null) this.backend.checkPosition(after);
    checkLimit(limit);
    return this.calls.run(() => this.backend.readAll(after, limit));
  }

  head(): Promise<Position | null> {
    return this.calls.run(() => this.backend.head());
  }

  subscribeAll(request: SubscriptionRequest): Subscription {
    return this.subscriptions.start(request);
  }

  watchStreams(request: WatchRequest): StreamWatch {
    return this.subscriptions.keep(() => new Watch(this.backend, this.appending, request));
  }

  ping(): Promise<void> {
    return this.calls.run(() => this.backend.ping());
  }

  async close(): Promise<void> {
    // A batch in hand may still call the store.
    await this.subscriptions.close();
    await this.calls.close();
    await this.backend.close();
  }
}
