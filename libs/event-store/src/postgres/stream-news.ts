import { StoreUnavailableError } from '../port.js';
import { pause } from '../shared/timing.js';
import type { NewsListener, StreamNews } from '../shared/watch.js';
import { PostgresLink } from './driver.js';
import { addStreamNotices, channelOf } from './schema.js';

const PROBE_MS = 500;

/** Listens, on a connection of its own, to the channels on which the chosen streams' appends are announced. */
export class PostgresNews implements StreamNews {
  private readonly link: PostgresLink;
  private readonly closing = new AbortController();
  private channels: Set<string> | undefined;

  constructor(
    url: string,
    attemptMs: number,
    private readonly listener: NewsListener,
  ) {
    this.link = new PostgresLink(url, attemptMs, 1, {
      onnotify: (_channel, payload) => {
        const space = payload.indexOf(' ');
        listener.onNews(payload.slice(space + 1), Number(payload.slice(0, space)));
      },
      onclose: (_connection, cause) => this.lose(cause),
    });
  }

  async choose(streams: readonly string[]): Promise<void> {
    if (!this.channels) {
      await this.link.attempt(addStreamNotices);
      void this.probe();
    }
    const [before, wanted] = [this.channels ?? new Set<string>(), new Set(streams.map(channelOf))];
    const changes = [
      ...[...wanted].flatMap((channel) => (before.has(channel) ? [] : `listen ${channel}`)),
      ...[...before].flatMap((channel) => (wanted.has(channel) ? [] : `unlisten ${channel}`)),
    ];
    this.channels = wanted;
    if (changes.length > 0) await this.link.attempt((sql) => sql.unsafe(changes.join(';')).simple());
  }

  close(): void {
    this.closing.abort();
    void this.link.close();
  }

  /** Silence may be a stalled connection. */
  private async probe(): Promise<void> {
    const { signal } = this.closing;
    while (!signal.aborted) {
      await this.link.attempt((sql) => sql`select`).catch((cause) => this.lose(cause));
      await pause(PROBE_MS, signal);
    }
  }

  private lose(cause: unknown): void {
    this.listener.onLoss(new StoreUnavailableError('The connection that listens for new events was lost.', { cause }));
  }
}
