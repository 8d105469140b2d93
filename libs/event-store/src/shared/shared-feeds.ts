import type { LogEvent, Position } from '../port.js';
import { ignore, pause } from './timing.js';

export const BATCH_SIZE = 2000;
/** A reader that falls further behind than this reads from the store by itself, until it has caught up. */
const MOST_KEPT = 4 * BATCH_SIZE;
const DROPPED_AT_ONCE = BATCH_SIZE;
const PATIENCE_MS = 1000;
const LOOK_EVERY_MS = 5;

export type Feed = (after: Position | null, signal: AbortSignal) => AsyncIterable<readonly LogEvent[]>;

interface Reader {
  after: Position | null;
  readonly isPatient: boolean;
}

/** One of the store's feeds, and its latest events. Whichever reader is ahead pulls the next batch for all. */
class SharedFeed {
  private readonly readers = new Set<Reader>();
  private readonly closing = new AbortController();
  private readonly batches: AsyncIterator<readonly LogEvent[]>;
  private readonly events: LogEvent[] = [];
  /** For each position at which a batch has ended, how many events had come by then. It spares a search. */
  private readonly countsAt = new Map<Position | null, number>();
  private dropped = 0;
  private pulling: Promise<void> | undefined;

  constructor(
    source: Feed,
    /** The position before the first event that is kept. */
    private start: Position | null,
    private readonly onClose: () => void,
  ) {
    this.batches = source(start, this.closing.signal)[Symbol.asyncIterator]();
  }

  holds(position: Position | null): boolean {
    return this.placeAfter(position) >= 0;
  }

  join(reader: Reader): void {
    this.readers.add(reader);
  }

  leave(reader: Reader): void {
    if (this.readers.delete(reader) && this.readers.size === 0) this.close();
  }

  /** The reader's next batch. If there is none yet, it is empty, and comes once there may be one. */
  async read({ after, isPatient }: Reader): Promise<readonly LogEvent[]> {
    const place = this.placeAfter(after);
    if (place < this.events.length) {
      const batch = this.events.slice(place, place + BATCH_SIZE);
      this.countsAt.set(batch.at(-1)?.position ?? null, this.dropped + place + batch.length);
      return batch;
    }
    if (isPatient) await this.waitForStragglers();
    if (this.placeAfter(after) === this.events.length) await (this.pulling ??= this.pull());
    return [];
  }

  /** The index of the event that follows a position, or -1 if that stretch of the log is not here. */
  private placeAfter(position: Position | null): number {
    if (position === this.start) return 0;
    const count = this.countsAt.get(position);
    if (count !== undefined) return count - this.dropped;
    const index = this.events.findLastIndex((event) => event.position === position);
    return index < 0 ? -1 : index + 1;
  }

  private async waitForStragglers(): Promise<void> {
    const isAboutToFallOut = ({ after }: Reader): boolean => {
      const place = this.placeAfter(after);
      return place >= 0 && place < DROPPED_AT_ONCE;
    };
    for (let waitedMs = 0; waitedMs < PATIENCE_MS; waitedMs += LOOK_EVERY_MS) {
      if (this.events.length < MOST_KEPT || ![...this.readers].some(isAboutToFallOut)) return;
      await pause(LOOK_EVERY_MS);
    }
  }

  private async pull(): Promise<void> {
    try {
      const next = await this.batches.next();
      if (next.done) return this.close();
      if (this.events.length >= MOST_KEPT) this.dropOldest();
      this.events.push(...next.value);
    } catch (error) {
      this.close();
      throw error;
    } finally {
      this.pulling = undefined;
    }
  }

  private dropOldest(): void {
    this.start = this.events.splice(0, DROPPED_AT_ONCE).at(-1)?.position ?? null;
    this.dropped += DROPPED_AT_ONCE;
    for (const [position, count] of this.countsAt) if (count <= this.dropped) this.countsAt.delete(position);
  }

  private close(): void {
    this.onClose();
    this.closing.abort();
    this.batches.return?.().catch(ignore);
  }
}

/** Lets subscriptions that are near each other in the log read it once between them. */
export class SharedFeeds {
  private readonly feeds = new Set<SharedFeed>();

  constructor(private readonly source: Feed) {}

  async *follow(after: Position | null, signal: AbortSignal, isPatient: boolean): AsyncIterable<readonly LogEvent[]> {
    const reader: Reader = { after, isPatient };
    let feed: SharedFeed | undefined;
    const leave = (): void => feed?.leave(reader);
    signal.addEventListener('abort', leave);
    try {
      while (!signal.aborted) {
        // Each reader takes the oldest feed that will do, so feeds that meet become one.
        const best = [...this.feeds].find((each) => each.holds(reader.after)) ?? this.open(reader.after);
        if (best !== feed) leave();
        (feed = best).join(reader);
        const batch = await feed.read(reader);
        reader.after = batch.at(-1)?.position ?? reader.after;
        if (batch.length > 0) yield batch;
      }
    } finally {
      signal.removeEventListener('abort', leave);
      leave();
    }
  }

  private open(after: Position | null): SharedFeed {
    const feed: SharedFeed = new SharedFeed(this.source, after, () => this.feeds.delete(feed));
    this.feeds.add(feed);
    return feed;
  }
}
