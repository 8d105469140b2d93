import { setImmediate as nextTurn } from 'node:timers/promises';
import type { StreamEvent, StreamWatch, WatchRequest } from '../port.js';
import { checkRevision, isName } from './requests.js';
import { BATCH_SIZE } from './shared-feeds.js';
import { backoffMs, ignore, pause } from './timing.js';

/** Under load, one round then serves many appends. */
const ROUND_MS = 20;
/** News of a stream to which this store is appending is most likely of that append, and can wait. */
const OWN_NEWS_MS = 100;
/** Telling the store which streams are wanted takes longer the more they are, so it is then done less often. */
const CHOICE_MS_A_STREAM = 0.1;
const LEAST_CHOICE_MS = 50;
/** A stream that is no longer wanted only costs a little, so telling the store of that can wait. */
const REMOVAL_MS = 2000;
const STREAMS_A_READ = 250;
const EVENTS_A_STREAM = 100;

export type StreamPlace = readonly [stream: string, after: number];

export interface NewsListener {
  /** A stream has reached a revision. Some stores send the event too. */
  onNews(stream: string, revision: number, event?: StreamEvent): void;
  /** News may have been missed, and no more will come. */
  onLoss(cause: unknown): void;
}

/** A store's own way to tell of appends to chosen streams. It may tell of others too, and of one twice. */
export interface StreamNews {
  /** Once this resolves, every event of these streams is either told of, or there for a read that begins afterwards. */
  choose(streams: readonly string[]): Promise<void>;
  close(): void;
}

export interface WatchBackend {
  openNews(listener: NewsListener): StreamNews;
  /** Up to `limit` events of each stream, in its order. */
  readStreams(places: readonly StreamPlace[], limit: number): Promise<StreamEvent[]>;
}

interface Watched {
  /** The last revision that the caller has. */
  after: number;
  /** The last revision that the store has told of. */
  heard: number;
  /** Events may have come while the store was not telling of this stream. */
  isInDoubt: boolean;
}

/** Gives the events that come with a store's news, and reads those that do not. */
export class Watch implements StreamWatch {
  readonly done: Promise<void>;
  private readonly stopping = new AbortController();
  private readonly streams = new Map<string, Watched>();
  /** Those of which the store has yet to be told. */
  private readonly added = new Set<string>();
  /** Those that may have events to give. */
  private readonly stirred = new Set<string>();
  private arrived: StreamEvent[] = [];
  private hasRemoved = false;
  private inHand: Promise<void> = Promise.resolve();
  private wake = ignore;
  private lateWaking: NodeJS.Timeout | undefined;

  constructor(
    private readonly backend: WatchBackend,
    private readonly appending: ReadonlySet<string>,
    private readonly request: WatchRequest,
  ) {
    // Only the batch in hand is awaited: a call that is stuck on a stalled link winds down by itself.
    this.done = new Promise((resolve) => this.stopping.signal.addEventListener('abort', () => resolve(this.inHand)));
    this.stopping.signal.addEventListener('abort', () => this.wake());
    void this.run();
  }

  add(stream: string, after: number): void {
    checkRevision(after);
    const watched = this.streams.get(stream);
    if (watched) {
      watched.after = Math.max(watched.after, after);
      if (!watched.isInDoubt && watched.heard <= watched.after) this.stirred.delete(stream);
    } else if (isName(stream)) {
      this.streams.set(stream, { after, heard: after, isInDoubt: false });
      this.added.add(stream);
      this.wake();
    }
  }

  remove(stream: string): void {
    if (!this.streams.delete(stream)) return;
    this.added.delete(stream);
    this.hasRemoved = true;
    this.wake();
  }

  stop(): Promise<void> {
    this.stopping.abort();
    return this.done.catch(ignore);
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    let failures = 0;
    while (!signal.aborted) {
      try {
        if (this.streams.size === 0) await this.sleep(Infinity);
        else await this.follow(() => (failures = 0));
      } catch (error) {
        if (!signal.aborted) await this.tell(() => this.request.onDrop?.(error));
        if (failures > 0) await this.readWithoutNews().catch(ignore);
        await pause(backoffMs(failures++), signal);
      }
    }
  }

  /** A store may answer reads and yet give no news, as when it has no connection to spare. */
  private async readWithoutNews(): Promise<void> {
    for (const stream of this.streams.keys()) this.doubt(stream);
    for (let left = this.stirred.size; left > 0 && !this.stopping.signal.aborted; left -= STREAMS_A_READ) {
      await this.giveWhatIsNew();
    }
  }

  /** Holds the store's news open for as long as any stream is wanted. */
  private async follow(onProgress: () => void): Promise<void> {
    const { signal } = this.stopping;
    let loss: { cause: unknown } | undefined;
    const news = this.backend.openNews({
      onNews: (...told) => this.hear(...told),
      onLoss: (cause) => {
        loss ??= { cause };
        this.wake();
      },
    });
    for (const stream of this.streams.keys()) this.added.add(stream);
    let chosenAt = -Infinity;
    try {
      while (!signal.aborted && this.streams.size > 0) {
        if (loss) throw loss.cause;
        const untilChoiceMs = chosenAt + this.choiceSpacingMs - performance.now();
        if (untilChoiceMs <= 0) {
          await this.choose(news);
          chosenAt = performance.now();
        } else if (this.stirred.size === 0) {
          await this.sleep(untilChoiceMs);
          // The rest of the news that came with the first.
          await nextTurn();
        }
        const startedAt = performance.now();
        if (!(await this.giveWhatIsNew())) continue;
        onProgress();
        await pause(Math.max(0, startedAt + ROUND_MS - performance.now()));
      }
    } finally {
      news.close();
    }
  }

  private get choiceSpacingMs(): number {
    if (this.added.size > 0) return Math.max(LEAST_CHOICE_MS, this.streams.size * CHOICE_MS_A_STREAM);
    return this.hasRemoved ? REMOVAL_MS : Infinity;
  }

  private async choose(news: StreamNews): Promise<void> {
    const added = [...this.added];
    this.added.clear();
    this.hasRemoved = false;
    await news.choose([...this.streams.keys()]);
    for (const stream of added) this.doubt(stream);
  }

  private doubt(stream: string): void {
    const watched = this.streams.get(stream);
    if (!watched) return;
    watched.isInDoubt = true;
    this.stirred.add(stream);
  }

  private hear(stream: string, revision: number, event?: StreamEvent): void {
    const watched = this.streams.get(stream);
    if (!watched || revision <= watched.after) return;
    watched.heard = Math.max(watched.heard, revision);
    // What a slow caller leaves no room for is read later.
    if (event && this.arrived.length < BATCH_SIZE) this.arrived.push(event);
    this.stirred.add(stream);
    if (!this.appending.has(stream)) return this.wake();
    if (this.lateWaking) return;
    this.lateWaking = setTimeout(() => {
      this.lateWaking = undefined;
      this.wake();
    }, OWN_NEWS_MS).unref();
  }

  /** False if there was nothing to give or to read. */
  private async giveWhatIsNew(): Promise<boolean> {
    const { arrived } = this;
    this.arrived = [];
    const hasGiven = await this.give(arrived);
    // Whatever has come meanwhile needs no read.
    const coming = new Set(this.arrived.map(({ stream, revision }) => `${revision} ${stream}`));
    const places: StreamPlace[] = [];
    for (const stream of this.stirred) {
      if (places.length === STREAMS_A_READ) break;
      const watched = this.streams.get(stream);
      if (this.appending.has(stream)) continue;
      if (watched?.isInDoubt === false && coming.has(`${watched.after + 1} ${stream}`)) continue;
      this.stirred.delete(stream);
      if (!watched || (!watched.isInDoubt && watched.heard <= watched.after)) continue;
      watched.isInDoubt = false;
      places.push([stream, watched.after]);
    }
    if (places.length === 0) return hasGiven || this.stirred.size > 0;
    const events = await this.backend.readStreams(places, EVENTS_A_STREAM);
    const fullAt = new Map(places.map(([stream, after]) => [stream, after + EVENTS_A_STREAM]));
    for (const { stream, revision } of events) if (revision === fullAt.get(stream)) this.doubt(stream);
    await this.give(events);
    return true;
  }

  /** Leaves out what the caller has, and whatever follows a gap. */
  private async give(events: readonly StreamEvent[]): Promise<boolean> {
    const next = events.filter(({ stream, revision }) => {
      const watched = this.streams.get(stream);
      if (watched?.after !== revision - 1) return false;
      watched.after = revision;
      return true;
    });
    if (next.length > 0) await this.tell(() => this.request.onBatch(next));
    return next.length > 0;
  }

  /** A handler that throws ends the watch. The hop lets `inHand` be set before it runs, in case it calls `stop`. */
  private async tell(handler: () => Promise<void> | void): Promise<void> {
    const { signal } = this.stopping;
    if (signal.aborted) return;
    this.inHand = Promise.resolve().then(() => (signal.aborted ? undefined : handler()));
    await this.inHand.catch(() => this.stopping.abort());
  }

  private sleep(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = ms < Infinity ? setTimeout(() => this.wake(), ms) : undefined;
      this.wake = () => {
        this.wake = ignore;
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
