import type { Sql } from 'postgres';
import type { LogEvent, Position, StreamEvent } from '../port.js';
import { pastTheEnd, refuse } from '../shared/requests.js';
import type { StreamPlace } from '../shared/watch.js';

type Row = [revision: number, id: string, stream: string, type: string, data: string, metadata: string];

const parse = JSON.parse as (json: string) => object;

export function checkPosition(position: Position): void {
  if (!/^\d{1,18}$/.test(position)) refuse(`"${position}" is not a position in a Postgres log.`);
}

export async function selectStream(sql: Sql, stream: string, after: number, limit?: number): Promise<StreamEvent[]> {
  const rows = await sql`
    select revision, id, stream, type, data, metadata from log.events
    where stream = ${stream} and revision > ${after}::bigint order by revision limit ${limit ?? null}`.values();
  return (rows as unknown as Row[]).map(toEvent);
}

export async function selectStreams(sql: Sql, places: readonly StreamPlace[], limit: number): Promise<StreamEvent[]> {
  const streams = places.map(([stream]) => stream).join('\n');
  const afters = places.map(([, after]) => after).join('\n');
  const rows = await sql`
    select e.* from unnest(string_to_array(${streams}, chr(10)), string_to_array(${afters}, chr(10))::bigint[])
      place (name, after),
    lateral (
      select revision, id, stream, type, data, metadata from log.events
      where stream = place.name and revision > place.after order by revision limit ${limit}) e
    order by e.revision`.values();
  return (rows as unknown as Row[]).map(toEvent);
}

export async function selectAll(sql: Sql, after: Position | null, limit: number): Promise<LogEvent[]> {
  const rows = await sql`
    select revision, id, stream, type, data, metadata, position::text from log.events e
    where e.position > ${after ?? '0'}::bigint order by e.position limit ${limit}`.values();
  return (rows as unknown as [...Row, Position][]).map((row) => Object.assign(toEvent(row), { position: row[6] }));
}

export async function selectHead(sql: Sql): Promise<Position | null> {
  const [{ head }] = await sql<[{ head: Position | null }]>`select max(position)::text as head from log.events`;
  return head;
}

export async function checkReached(sql: Sql, position: Position | null): Promise<void> {
  if (position !== null && BigInt(position) > BigInt((await selectHead(sql)) ?? 0)) throw pastTheEnd(position);
}

function toEvent([revision, id, stream, type, data, metadata]: readonly [...Row, ...unknown[]]): StreamEvent {
  return { stream, revision, id, type, data: parse(data), metadata: parse(metadata) };
}
