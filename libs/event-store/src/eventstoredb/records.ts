import type { AllStreamRecordedEvent, Position as Offsets, RecordedEvent } from '@eventstore/db-client';
import type { LogEvent, Position, StreamEvent } from '../port.js';
import { refuse } from '../shared/requests.js';

export function checkPosition(position: Position): void {
  if (!/^\d{1,18}\/\d{1,18}$/.test(position)) refuse(`"${position}" is not a position in an EventStoreDB log.`);
}

export function toOffsets(position: Position | null): Offsets | 'start' {
  if (position === null) return 'start';
  const [commit = '', prepare = ''] = position.split('/');
  return { commit: BigInt(commit), prepare: BigInt(prepare) };
}

export function positionOf({ position }: AllStreamRecordedEvent): Position {
  return `${position.commit}/${position.prepare}`;
}

export function isUserEvent({ streamId, type }: RecordedEvent): boolean {
  return !streamId.startsWith('$') && !type.startsWith('$');
}

export function toStreamEvent({ streamId, revision, id, type, data, metadata }: RecordedEvent): StreamEvent {
  return { stream: streamId, revision: Number(revision), id, type, data: asObject(data), metadata: asObject(metadata) };
}

export function toLogEvent(record: AllStreamRecordedEvent): LogEvent {
  return Object.assign(toStreamEvent(record), { position: positionOf(record) });
}

/** Another program that shares the server may write anything, or no metadata at all. */
function asObject(value: unknown): object {
  return typeof value === 'object' && value !== null ? value : {};
}
