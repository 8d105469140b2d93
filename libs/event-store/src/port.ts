/** The revision of a stream that has no events. The first event has revision 0. */
export const NO_STREAM = -1;

/** The most that one append may hold, counting its events' data, metadata and types. */
export const MAX_APPEND_BYTES = 1024 * 1024;

/** A place in the whole log. Opaque: store it and hand it back, never compute one. */
export type Position = string;

export interface NewEvent {
  /** A UUID, new for each decision and reused only to retry the same append. */
  readonly id: string;
  readonly type: string;
  readonly data: object;
  readonly metadata: object;
}

export interface AppendRequest {
  readonly stream: string;
  readonly expectedRevision: number;
  readonly events: readonly NewEvent[];
}

export interface StreamEvent extends NewEvent {
  readonly stream: string;
  readonly revision: number;
}

export interface LogEvent extends StreamEvent {
  readonly position: Position;
}

export interface SubscriptionRequest {
  /** Delivery starts after this position; null starts at the log's first event. */
  readonly after: Position | null;
  /** Gets every event once, in log order, never an empty batch, and one batch at a time. It must not change them. */
  readonly onBatch: (events: readonly LogEvent[]) => Promise<void> | void;
  /** Waits a moment for slower subscriptions, so that the store is read once for all of them. */
  readonly isPatient?: boolean;
  /** Told of each lost connection. The subscription resumes by itself. */
  readonly onDrop?: (cause: unknown) => void;
}

export interface Subscription {
  /** Resolves after `stop`, and rejects with the error if `onBatch` throws, which ends the subscription. */
  readonly done: Promise<void>;
  /** Waits for the batch in hand, so `onBatch` must not await it. No batch follows. */
  stop(): Promise<void>;
}

export interface WatchRequest extends Pick<SubscriptionRequest, 'onDrop'> {
  /** Gets each stream's events once and in order, one batch at a time. A batch may end inside an append. */
  readonly onBatch: (events: readonly StreamEvent[]) => Promise<void> | void;
}

/** A subscription to a changing choice of streams. While it has none, it asks nothing of the store. */
export interface StreamWatch extends Subscription {
  /** Gives the stream's events after revision `after`, old and new. Call it again to pass over those that you have. */
  add(stream: string, after: number): void;
  remove(stream: string): void;
}

/** Every call settles within a bounded time, rejecting with `StoreUnavailableError` if the store is away. */
export interface EventStore {
  /**
   * Stores all of `events` or none, and resolves once they are durable. Repeating an append with the same ids and
   * revision succeeds and stores nothing. Any other mismatch of `expectedRevision` is a `RevisionConflictError`.
   */
  append(stream: string, expectedRevision: number, events: readonly NewEvent[]): Promise<void>;
  /**
   * Makes appends that lie in the log in the order given, for filling a store that nobody else writes to. After an
   * outage, those that are stored are the first few. A conflict may leave any of the other streams' stored.
   */
  appendInOrder(appends: readonly AppendRequest[]): Promise<void>;
  /**
   * The stream's events after revision `after`; none if there is no such stream. They never end inside an append,
   * unless `limit` cuts them short.
   */
  readStream(stream: string, after?: number, limit?: number): Promise<StreamEvent[]>;
  /** Up to `limit` events after `after`. No event ever appears later at a position that a reader has passed. */
  readAll(after: Position | null, limit: number): Promise<LogEvent[]>;
  /** The position of the log's last event, or null while it is empty. */
  head(): Promise<Position | null>;
  subscribeAll(request: SubscriptionRequest): Subscription;
  /** The store itself leaves out the events of other streams. While it gives no news, the streams are polled. */
  watchStreams(request: WatchRequest): StreamWatch;
  /** Resolves if the store answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface StoreOptions {
  /** How long one call may take, retries included. The default is 5,000. */
  readonly timeoutMs?: number | undefined;
  /** While this says so, a call gets one attempt and no retry, so that it fails promptly. */
  readonly isKnownAway?: (() => boolean) | undefined;
}

/** The call was refused before it reached the store, and repeating it cannot help. */
export class InvalidStoreRequestError extends Error {
  override readonly name = 'InvalidStoreRequestError';
}

export class RevisionConflictError extends Error {
  override readonly name = 'RevisionConflictError';

  constructor(stream: string, expectedRevision: number) {
    super(`Stream ${stream} is not at revision ${expectedRevision}.`);
  }
}

/** After an append, this means that the outcome is unknown: the events may or may not be stored. */
export class StoreUnavailableError extends Error {
  override readonly name = 'StoreUnavailableError';
}
