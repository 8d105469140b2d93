import { EventStoreDBClient, type BaseOptions } from '@eventstore/db-client';
import { StreamsClient } from '@eventstore/db-client/generated/streams_grpc_pb.js';
import type { CallOptions, Channel, Metadata } from '@grpc/grpc-js';
import { StoreUnavailableError } from '../port.js';
import { refuse, type Append } from '../shared/requests.js';
import { ignore } from '../shared/timing.js';
import { AppendStream, type BatchCall } from './append-stream.js';

/** The client's protected members. It makes its instances itself, so a subclass cannot reach them. */
interface Internals {
  getChannel(): Promise<Channel>;
  handleError: (client: unknown, error: Error) => Promise<void>;
  callArguments(options: BaseOptions, call: CallOptions): [Metadata, CallOptions];
  GRPCStreamCreator(
    stub: typeof StreamsClient,
    name: string,
    open: (stub: StreamsClient) => BatchCall,
  ): () => Promise<BatchCall>;
}

/** A follower may lag, and a caller must be able to read what was just acknowledged. */
export const ON_LEADER = { requiresLeader: true } as const;

let connections = 0;

/** One client with a socket of its own. */
export class Connection {
  readonly client: EventStoreDBClient;
  private readonly internals: Internals;
  private appends: AppendStream | undefined;
  private closed = false;

  constructor(url: string) {
    this.client = createClient(url);
    this.internals = this.client as unknown as Internals;
    // The client never awaits this, and it rejects if rediscovery fails.
    const { handleError } = this.internals;
    this.internals.handleError = (client, error) => handleError(client, error).catch(ignore);
  }

  append(append: Append): Promise<void> {
    if (!this.appends?.isOpen) this.appends = new AppendStream(this.openBatchCall());
    return this.appends.write(append);
  }

  /** A read that `close` cuts short ends as if it were complete, so each read checks this when it ends. */
  checkOpen(): void {
    if (this.closed) throw new StoreUnavailableError('The connection to the event store was closed.');
  }

  async close(): Promise<void> {
    this.closed = true;
    this.appends?.close();
    await Promise.all([this.client.dispose(), this.internals.getChannel().then((channel) => channel.close(), ignore)]);
  }

  private openBatchCall(): Promise<BatchCall> {
    const open = (stub: StreamsClient): BatchCall =>
      stub.batchAppend(...this.internals.callArguments(ON_LEADER, { deadline: Infinity }));
    return this.internals.GRPCStreamCreator(StreamsClient, 'batchAppend', open)();
  }
}

function createClient(url: string): EventStoreDBClient {
  const [address = '', query] = url.trim().split(/\?(.*)/s);
  if (!/^esdb(\+discover)?:\/\//.test(address))
    refuse('The EventStoreDB URL must start with esdb:// or esdb+discover://.');
  // The last value of a key counts, so the URL overrides what comes before it, and not what comes after.
  const settings = [
    'gossipTimeout=1',
    query,
    'maxDiscoverAttempts=1',
    'discoveryInterval=1',
    'nodePreference=leader',
    // gRPC shares a socket, stalled or not, among channels whose settings are equal.
    `keepAliveTimeout=${10_000 + (connections++ % 5000)}`,
  ];
  try {
    return EventStoreDBClient.connectionString(`${address}?${settings.filter(Boolean).join('&')}`);
  } catch (error) {
    // A parse error quotes the URL, password and all.
    const { expected, message } = error as Error & { expected?: string };
    return refuse(`The EventStoreDB URL is not valid: ${expected ? `expected ${expected}.` : message}`);
  }
}
