// The two calls that the adapter makes, with only the fields that it uses. The client's generated code for them takes
// several times as long, which was a quarter of a move.
import protobuf from 'protobufjs';

/** Names are ours; only the numbers go on the wire. What the server calls bytes is UTF-8 here, which is written alike. */
const { root } = protobuf.parse(`
  syntax = "proto2";
  message Nothing {}
  message Uuid { optional string text = 2; }
  message Stream { optional string name = 3; }
  message Label { optional string key = 1; optional string value = 2; }
  message Offsets { optional uint64 commit = 1; optional uint64 prepare = 2; }

  message AppendRequest {
    message Target { optional Stream stream = 1; optional uint64 revision = 2; optional Nothing noStream = 3; }
    message Event { optional Uuid id = 1; repeated Label labels = 2; optional string metadata = 3; optional string data = 4; }
    optional Uuid correlation = 1; optional Target target = 2; repeated Event events = 3; optional bool isFinal = 4;
  }
  message AppendAnswer {
    message Details { optional string typeUrl = 1; }
    message Failure { optional string message = 2; optional Details details = 3; }
    optional Uuid correlation = 1; optional Failure failure = 2; optional Nothing success = 3;
  }

  message ReadRequest {
    message OfStream { optional Stream stream = 1; optional uint64 revision = 2; optional Nothing end = 4; }
    message OfLog { optional Offsets offsets = 1; optional Nothing start = 2; optional Nothing end = 3; }
    message IdForm { optional Nothing text = 2; }
    message Names { repeated string prefixes = 2; }
    message Filter { optional Names streams = 1; optional uint32 window = 3; optional uint32 windowsACheckpoint = 5; }
    message Options {
      optional OfStream ofStream = 1; optional OfLog ofLog = 2; optional bool backwards = 3;
      optional uint64 count = 5; optional Nothing subscribe = 6;
      optional Filter filter = 7; optional Nothing noFilter = 8; optional IdForm ids = 9;
    }
    optional Options options = 1;
  }
  message ReadAnswer {
    message Record {
      optional Uuid id = 1; optional Stream stream = 2; optional uint64 revision = 3;
      optional uint64 prepare = 4; optional uint64 commit = 5;
      repeated Label labels = 6; optional string metadata = 7; optional string data = 8;
    }
    message Found { optional Record record = 1; }
    optional Found found = 1; optional Nothing confirmation = 2; optional Offsets checkpoint = 3;
    optional Nothing caughtUp = 8;
  }`);

type Nothing = Record<string, never>;
type Uuid = { readonly text: string };
type Stream = { readonly name: string };
type Label = { readonly key: string; readonly value: string };

export interface AppendRequest {
  readonly correlation: Uuid;
  readonly target: { readonly stream: Stream } & ({ readonly revision: number } | { readonly noStream: Nothing });
  readonly events: readonly { id: Uuid; labels: readonly Label[]; metadata: string; data: string }[];
  readonly isFinal: true;
}

export interface AppendAnswer {
  readonly correlation: Uuid | null;
  readonly failure: { readonly message: string; readonly details: { readonly typeUrl: string } | null } | null;
  readonly success: Nothing | null;
}

export type LogStart = { readonly offsets: { commit: string; prepare: string } } | { readonly start: Nothing };

interface Filter {
  readonly streams: { readonly prefixes: readonly string[] };
  readonly window: number;
  readonly windowsACheckpoint: number;
}

export type ReadOptions = (
  | { readonly ofStream: { readonly stream: Stream } & ({ readonly revision: number } | { readonly end: Nothing }) }
  | { readonly ofLog: LogStart | { readonly end: Nothing } }
) &
  ({ readonly count: number; readonly backwards?: true } | { readonly subscribe: Nothing }) & {
    readonly filter?: Filter;
  };

export interface Uint64 {
  toNumber(): number;
}

export interface WireOffsets {
  readonly prepare: Uint64;
  readonly commit: Uint64;
}

export interface WireRecord extends WireOffsets {
  readonly id: Uuid;
  readonly stream: Stream;
  readonly revision: Uint64;
  readonly labels: readonly Label[];
  readonly metadata: string;
  readonly data: string;
}

/** With none of these it is something that the adapter has no use for, such as word that a stream does not exist. */
export interface ReadAnswer {
  readonly found: { readonly record: WireRecord | null } | null;
  readonly confirmation: Nothing | null;
  readonly checkpoint: WireOffsets | null;
  readonly caughtUp: Nothing | null;
}

export interface Method<Request, Answer> {
  readonly path: string;
  readonly encode: (request: Request) => Buffer;
  readonly decode: (bytes: Buffer) => Answer;
}

function method<Request extends object, Answer>(
  name: string,
  request: string,
  answer: string,
): Method<Request, Answer> {
  const [requestType, answerType] = [root.lookupType(request), root.lookupType(answer)];
  return {
    path: `/event_store.client.streams.Streams/${name}`,
    encode: (message) => requestType.encode(message).finish() as Buffer,
    decode: (bytes) => answerType.decode(bytes) as Answer,
  };
}

export const BATCH_APPEND = method<AppendRequest, AppendAnswer>('BatchAppend', 'AppendRequest', 'AppendAnswer');
export const READ = method<{ options: ReadOptions }, ReadAnswer>('Read', 'ReadRequest', 'ReadAnswer');

/** What every read asks for. */
export const TEXT_IDS = { ids: { text: {} } } as const;
