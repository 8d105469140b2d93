import {
  InvalidStoreRequestError,
  MAX_APPEND_BYTES,
  NO_STREAM,
  StoreUnavailableError,
  type NewEvent,
} from '../port.js';

/** An event with its data and metadata as JSON text, which holds no raw control character or lone surrogate. */
export interface EncodedEvent {
  readonly id: string;
  readonly type: string;
  readonly data: string;
  readonly metadata: string;
}

export interface Append {
  readonly stream: string;
  readonly expectedRevision: number;
  readonly events: readonly EncodedEvent[];
  readonly bytes: number;
}

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const NIL_UUID = '00000000-0000-0000-0000-000000000000';
// EventStoreDB reserves names that start with a dollar sign.
const NAME = /^(?!\$)[^\p{Cc}\p{Cs}]{1,200}$/u;
const NAME_RULE = 'must be 1 to 200 characters, with no control character and no leading $';

export function isName(name: string): boolean {
  return typeof name === 'string' && NAME.test(name);
}

export function refuse(reason: string): never {
  throw new InvalidStoreRequestError(reason);
}

/** The position is from another log, or this node is behind. Reading on from it would skip or repeat events. */
export function pastTheEnd(position: string): StoreUnavailableError {
  return new StoreUnavailableError(`The event log ends before position ${position}. Was it replaced or restored?`);
}

export function checkRevision(revision: number): void {
  if (!Number.isSafeInteger(revision) || revision < NO_STREAM) {
    refuse(`A revision must be a whole number, ${NO_STREAM} or more, not ${revision}.`);
  }
}

export function checkLimit(limit: number): void {
  if (!Number.isSafeInteger(limit) || limit < 1) refuse(`A limit must be a whole number, 1 or more, not ${limit}.`);
}

/** Checks an append by the rules that both stores share. Its errors never quote data, which may be secret. */
export function encodeAppend(stream: string, expectedRevision: number, events: readonly NewEvent[]): Append {
  if (!isName(stream)) refuse(`A stream's name ${NAME_RULE}.`);
  checkRevision(expectedRevision);
  if (events.length === 0) refuse('An append needs at least one event.');

  const encoded = events.map(encodeEvent);
  if (encoded.length > 1 && new Set(encoded.map((event) => event.id)).size < encoded.length) {
    refuse('Two events of one append have the same id.');
  }
  const bytes = encoded.reduce((sum, event) => sum + sizeOf(event), 0);
  if (bytes > MAX_APPEND_BYTES) refuse(`An append may hold at most 1 MiB, and this one holds ${bytes} bytes.`);
  return { stream, expectedRevision, events: encoded, bytes };
}

/** Each append to a stream must go on where the one before it ends. */
export function checkSequence(appends: readonly Append[]): void {
  const ends = new Map<string, number>();
  for (const { stream, expectedRevision, events } of appends) {
    if (expectedRevision !== (ends.get(stream) ?? expectedRevision))
      refuse(`The appends to ${stream} do not follow on.`);
    ends.set(stream, expectedRevision + events.length);
  }
}

function encodeEvent({ id, type, data, metadata }: NewEvent, index: number): EncodedEvent {
  if (typeof id !== 'string' || !UUID.test(id) || id === NIL_UUID) refuse(`The id of event ${index} must be a UUID.`);
  if (!isName(type)) refuse(`The type of event ${index} ${NAME_RULE}.`);
  return {
    id: id.toLowerCase(),
    type,
    data: toJson(data) ?? refuse(`The data of event ${index} must be an object that JSON can hold.`),
    metadata: toJson(metadata) ?? refuse(`The metadata of event ${index} must be an object that JSON can hold.`),
  };
}

function toJson(value: object): string | undefined {
  try {
    const json = JSON.stringify(value);
    return json.startsWith('{') || json.startsWith('[') ? json : undefined;
  } catch {
    return undefined;
  }
}

/** EventStoreDB's own measure, which counts a type at two bytes a character. */
function sizeOf({ type, data, metadata }: EncodedEvent): number {
  return Buffer.byteLength(data) + Buffer.byteLength(metadata) + 2 * type.length;
}
