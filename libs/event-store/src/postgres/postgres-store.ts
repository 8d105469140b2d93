import { RevisionConflictError, type EventStore, type LogEvent, type Position, type StoreOptions } from '../port.js';
import { Adapter, type Backend } from '../shared/adapter.js';
import { BATCH_SIZE } from '../shared/shared-feeds.js';
import { timeoutsFrom } from '../shared/timing.js';
import { AppendListener } from './append-listener.js';
import { PostgresLink } from './driver.js';
import { GroupCommit } from './group-commit.js';
import { checkPosition, checkReached, selectAll, selectHead, selectStream, selectStreams } from './reads.js';
import { migrate } from './schema.js';
import { PostgresNews } from './stream-news.js';
import { send } from './writes.js';

const READ_CONNECTIONS = 2;

/** Opens the log in the schema `log` of a Postgres database, creating or upgrading that schema first. */
export async function openPostgresStore(url: string, options: StoreOptions = {}): Promise<EventStore> {
  const { attemptMs } = timeoutsFrom(options);
  const writer = new PostgresLink(url, attemptMs);
  const reader = new PostgresLink(url, attemptMs, READ_CONNECTIONS);
  const groups = new GroupCommit(writer);
  /** Only while the whole log is followed, since every commit of every node wakes it. */
  let appendListener: AppendListener | undefined;
  let feeds = 0;

  async function readAll(after: Position | null, limit: number): Promise<LogEvent[]> {
    const events = await reader.attempt((sql) => selectAll(sql, after, limit));
    if (events.length === 0) await reader.attempt((sql) => checkReached(sql, after));
    return events;
  }

  async function* feed(after: Position | null, signal: AbortSignal): AsyncIterable<LogEvent[]> {
    await reader.attempt((sql) => checkReached(sql, after));
    if (signal.aborted) return;
    const listener = (appendListener ??= new AppendListener(url, attemptMs));
    feeds++;
    signal.addEventListener('abort', () => {
      if (--feeds > 0) return;
      appendListener = undefined;
      void listener.close();
    });
    while (!signal.aborted) {
      const untilNews = listener.watch(signal);
      const batch = await reader.attempt((sql) => selectAll(sql, after, BATCH_SIZE));
      after = batch.at(-1)?.position ?? after;
      if (batch.length > 0) yield batch;
      if (batch.length < BATCH_SIZE) await untilNews();
    }
  }

  const backend: Backend = {
    prepare: () => writer.attempt(migrate),
    checkPosition,
    write: (append, deadline) => groups.write(append, deadline),
    async writeInOrder(appends) {
      const [conflict] = await writer.attempt((sql) => send(sql, appends));
      if (conflict) throw new RevisionConflictError(conflict.stream, conflict.expectedRevision);
    },
    readStream: (stream, after, limit) => reader.attempt((sql) => selectStream(sql, stream, after, limit)),
    readStreams: (places, limit) => reader.attempt((sql) => selectStreams(sql, places, limit)),
    openNews: (listener) => new PostgresNews(url, attemptMs, listener),
    readAll,
    head: () => reader.attempt(selectHead),
    feed,
    async ping() {
      await reader.attempt(selectHead);
    },
    async close() {
      await Promise.all([writer.close(), reader.close(), appendListener?.close()]);
    },
  };
  return Adapter.open(backend, options);
}
