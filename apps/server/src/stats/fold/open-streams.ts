import type { EventStore, LogEvent, StreamEvent } from '@bluffhouse/event-store';

/** Beyond this many events in all, the oldest streams are let go, and read again when their games end. */
const MOST_EVENTS = 20_000;
/** A rebuild is through a game in less. Games that people play would fill the heap for minutes, to spare one read. */
const MOST_MS = 15_000;
const READ_AT_ONCE = 4;

/** Remembers the streams that a projection has seen from their start, to spare reading them again. */
export class OpenStreams {
  private readonly streams = new Map<string, { readonly since: number; readonly events: StreamEvent[] }>();
  private size = 0;

  constructor(
    private readonly store: EventStore,
    private readonly mostMs = MOST_MS,
  ) {}

  /** Notes a batch, and hands over the wanted streams: each from its start, up to the batch's end at least. */
  async take(batch: readonly LogEvent[], wanted: ReadonlySet<string>): Promise<Map<string, StreamEvent[]>> {
    for (const event of batch) this.note(event);
    const taken = new Map<string, StreamEvent[]>();
    const unread: string[] = [];
    for (const name of wanted) {
      const stream = this.forget(name);
      if (stream) taken.set(name, stream);
      else unread.push(name);
    }
    const oldest = performance.now() - this.mostMs;
    for (const [name, { since }] of this.streams) {
      if (this.size <= MOST_EVENTS && since > oldest) break;
      this.forget(name);
    }
    const readNext = async (): Promise<void> => {
      for (let name = unread.pop(); name; name = unread.pop()) taken.set(name, await this.store.readStream(name));
    };
    await Promise.all(Array.from({ length: READ_AT_ONCE }, readNext));
    return taken;
  }

  /** After a gap or a repeat, as when another node has had a turn or a batch is tried again, the store must say. */
  private note(event: LogEvent): void {
    if (event.revision !== this.streams.get(event.stream)?.events.length) this.forget(event.stream);
    if (event.revision === 0) this.streams.set(event.stream, { since: performance.now(), events: [] });
    if (this.streams.get(event.stream)?.events.push(event)) this.size++;
  }

  forget(name: string): StreamEvent[] | undefined {
    const stream = this.streams.get(name)?.events;
    this.streams.delete(name);
    this.size -= stream?.length ?? 0;
    return stream;
  }
}
