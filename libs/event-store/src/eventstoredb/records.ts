import type { LogEvent, Position, StreamEvent } from '../port.js';
import { refuse } from '../shared/requests.js';
import type { LogStart, WireOffsets, WireRecord } from './wire.js';

export function checkPosition(position: Position): void {
  if (!/^\d{1,18}\/\d{1,18}$/.test(position)) refuse(`"${position}" is not a position in an EventStoreDB log.`);
}

export function startAt(position: Position | null): LogStart {
  if (position === null) return { start: {} };
  const [commit = '', prepare = ''] = position.split('/');
  return { offsets: { commit, prepare } };
}

/** The offsets count bytes, so a number is exact up to nine petabytes. */
export const positionOf = ({ commit, prepare }: WireOffsets): Position => `${commit.toNumber()}/${prepare.toNumber()}`;

const typeOf = ({ labels }: WireRecord): string => labels.find(({ key }) => key === 'type')?.value ?? '';

export const isUserEvent = (record: WireRecord): boolean =>
  !record.stream.name.startsWith('$') && !typeOf(record).startsWith('$');

export const toStreamEvent = (record: WireRecord): StreamEvent => ({
  stream: record.stream.name,
  revision: record.revision.toNumber(),
  id: record.id.text,
  type: typeOf(record),
  data: asObject(record.data),
  metadata: asObject(record.metadata),
});

export const toLogEvent = (record: WireRecord): LogEvent =>
  Object.assign(toStreamEvent(record), { position: positionOf(record) });

/** Another program that shares the server may write anything, or no metadata at all. */
function asObject(json: string): object {
  try {
    const value: unknown = JSON.parse(json);
    return typeof value === 'object' && value !== null ? value : {};
  } catch {
    return {};
  }
}
