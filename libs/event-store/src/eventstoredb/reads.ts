import { BACKWARDS, END, StreamNotFoundError } from '@eventstore/db-client';
import type { AllStreamRecordedEvent, StreamingRead } from '@eventstore/db-client';
import { NO_STREAM, type LogEvent, type Position, type StreamEvent } from '../port.js';
import { pastTheEnd } from '../shared/requests.js';
import { ignore } from '../shared/timing.js';
import { ON_LEADER, type Connection } from './connection.js';
import { isUserEvent, positionOf, toLogEvent, toOffsets, toStreamEvent } from './records.js';

/** Reads up to a revision found beforehand. An open-ended read is paged, and could stop inside a new append. */
export async function readStream(connection: Connection, stream: string, after: number): Promise<StreamEvent[]> {
  const maxCount = (await lastRevision(connection, stream)) - after;
  if (maxCount <= 0) return [];
  const read = connection.client.readStream(stream, { ...ON_LEADER, fromRevision: BigInt(after + 1), maxCount });
  return (await collect(connection, read)).map(toStreamEvent);
}

export async function readAll(connection: Connection, after: Position | null, limit: number): Promise<LogEvent[]> {
  const events: LogEvent[] = [];
  for (let from = after; ;) {
    // One more than is needed, because a read includes its start.
    const maxCount = limit - events.length + 1;
    const read = connection.client.readAll({ ...ON_LEADER, fromPosition: toOffsets(from), maxCount });
    const records = await collect(connection, read);
    for (const record of records) {
      if (isUserEvent(record) && positionOf(record) !== from && events.length < limit) events.push(toLogEvent(record));
    }
    const last = records.at(-1);
    if (!last && from !== null) throw pastTheEnd(from);
    if (!last || records.length < maxCount || events.length === limit) return events;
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
export function readLast(connection: Connection, maxCount: number): Promise<AllStreamRecordedEvent[]> {
  return collect(
    connection,
    connection.client.readAll({ ...ON_LEADER, direction: BACKWARDS, fromPosition: END, maxCount }),
  );
}

async function lastRevision(connection: Connection, stream: string): Promise<number> {
  const read = connection.client.readStream(stream, {
    ...ON_LEADER,
    direction: BACKWARDS,
    fromRevision: END,
    maxCount: 1,
  });
  try {
    const [last] = await collect(connection, read);
    return last ? Number(last.revision) : NO_STREAM;
  } catch (error) {
    if (error instanceof StreamNotFoundError) return NO_STREAM;
    throw error;
  }
}

async function collect<Record>(connection: Connection, read: StreamingRead<{ event?: Record }>): Promise<Record[]> {
  // The call can report an error after the loop has stopped listening.
  read.on('error', ignore);
  const records: Record[] = [];
  for await (const { event } of read) if (event) records.push(event);
  connection.checkOpen();
  return records;
}
