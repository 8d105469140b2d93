import { once } from 'node:events';
import { NO_STREAM, type LogEvent, type Position, type StreamEvent } from '../port.js';
import type { Link } from '../shared/link.js';
import { pastTheEnd } from '../shared/requests.js';
import type { StreamPlace } from '../shared/watch.js';
import type { Connection } from './connection.js';
import { isUserEvent, positionOf, startAt, toLogEvent, toStreamEvent } from './records.js';
import type { ReadAnswer, ReadOptions, WireRecord } from './wire.js';

const STREAMS_AT_ONCE = 25;

/** Reads up to a revision found beforehand. An open-ended read is paged, and could stop inside a new append. */
export async function readStream(
  connection: Connection,
  name: string,
  after: number,
  limit = Infinity,
): Promise<StreamEvent[]> {
  const stream = { name };
  const [last] = await collect(connection, { ofStream: { stream, end: {} }, backwards: true, count: 1 });
  const count = Math.min(limit, (last?.revision.toNumber() ?? NO_STREAM) - after);
  if (count <= 0) return [];
  return (await collect(connection, { ofStream: { stream, revision: after + 1 }, count })).map(toStreamEvent);
}

/** A few at a time, since a connection may have only so many calls open. */
export async function readStreams(
  link: Link<Connection>,
  places: readonly StreamPlace[],
  count: number,
): Promise<StreamEvent[]> {
  const read = ([name, after]: StreamPlace): Promise<WireRecord[]> =>
    link.attempt((connection) => collect(connection, { ofStream: { stream: { name }, revision: after + 1 }, count }));
  const pages: WireRecord[][] = [];
  for (const left = [...places]; left.length > 0;) {
    pages.push(...(await Promise.all(left.splice(0, STREAMS_AT_ONCE).map(read))));
  }
  return pages.flat().map(toStreamEvent);
}

export async function readAll(connection: Connection, after: Position | null, limit: number): Promise<LogEvent[]> {
  const events: LogEvent[] = [];
  for (let from = after; ;) {
    // One more than is needed, because a read includes its start.
    const count = limit - events.length + 1;
    const records = await collect(connection, { ofLog: startAt(from), count });
    for (const record of records) {
      if (isUserEvent(record) && positionOf(record) !== from && events.length < limit) events.push(toLogEvent(record));
    }
    const last = records.at(-1);
    if (!last && from !== null) throw pastTheEnd(from);
    if (!last || records.length < count || events.length === limit) return events;
    from = positionOf(last);
  }
}

export async function readHead(connection: Connection): Promise<Position | null> {
  for (let count = 1; ; count *= 16) {
    const records = await readLast(connection, count);
    const last = records.find(isUserEvent);
    if (last) return positionOf(last);
    if (records.length < count) return null;
  }
}

/** The log's last records, newest first, system events included. */
export const readLast = (connection: Connection, count: number): Promise<WireRecord[]> =>
  collect(connection, { ofLog: { end: {} }, backwards: true, count });

/** A call that fails also ends, so only its status says that a read is whole. */
async function collect(connection: Connection, options: ReadOptions): Promise<WireRecord[]> {
  const call = await connection.read(options);
  const records: WireRecord[] = [];
  call.on('data', ({ found }: ReadAnswer) => found?.record && records.push(found.record));
  await Promise.all([once(call, 'status'), once(call, 'end')]);
  return records;
}
