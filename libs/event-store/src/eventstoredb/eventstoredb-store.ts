import type { EventStore, StoreOptions } from '../port.js';
import { Adapter, type Backend } from '../shared/adapter.js';
import { Link } from '../shared/link.js';
import { timeoutsFrom } from '../shared/timing.js';
import { Connection } from './connection.js';
import { explainOpening, remedyFor } from './faults.js';
import { feed } from './feed.js';
import { readAll, readHead, readLast, readStream, readStreams } from './reads.js';
import { checkPosition } from './records.js';
import { EventStoreDbNews } from './stream-news.js';

/** Opens the log in an EventStoreDB server or cluster, given an `esdb://` or `esdb+discover://` connection string. */
export async function open(url: string, options: StoreOptions): Promise<EventStore> {
  const { attemptMs } = timeoutsFrom(options);
  const link = new Link<Connection>(
    { connect: () => new Connection(url), disconnect: (connection) => connection.close(), remedyFor },
    attemptMs,
  );

  async function ping(): Promise<void> {
    await link.attempt((connection) => readLast(connection, 1));
  }

  const backend: Backend = {
    prepare: ping,
    checkPosition,
    write: (append) => link.attempt((connection) => connection.append(append)),
    readStream: (stream, after, limit) => link.attempt((connection) => readStream(connection, stream, after, limit)),
    readStreams: (places, limit) => readStreams(link, places, limit),
    openNews: (listener) => new EventStoreDbNews(link, listener),
    readAll: (after, limit) => link.attempt((connection) => readAll(connection, after, limit)),
    head: () => link.attempt(readHead),
    feed: (after, signal) => feed(link, after, signal),
    ping,
    close: () => link.close(),
  };
  return Adapter.open(backend, options).catch(explainOpening);
}
