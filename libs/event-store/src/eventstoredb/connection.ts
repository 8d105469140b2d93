import type { BaseOptions, EventStoreDBClient } from '@eventstore/db-client';
import { Client, type CallOptions, type Channel, type ClientReadableStream, type Metadata } from '@grpc/grpc-js';
import type { Append } from '../shared/requests.js';
import { ignore } from '../shared/timing.js';
import { AppendStream } from './append-stream.js';
import { createClient } from './url.js';
import { BATCH_APPEND, READ, TEXT_IDS, type ReadAnswer, type ReadOptions } from './wire.js';

/** The client's protected members. It makes its instances itself, so a subclass cannot reach them. */
interface Internals {
  getChannel(): Promise<Channel>;
  handleError: (client: unknown, error: Error) => Promise<void>;
  callArguments(options: BaseOptions, call: CallOptions): [Metadata, CallOptions];
  GRPCStreamCreator<Call>(stub: typeof Client, name: string, open: (stub: Client) => Call): () => Promise<Call>;
}

/** gRPC sends one message of a call in each turn of the event loop, so a busy node needs several calls. */
const MOST_APPEND_CALLS = 32;

/** One client with a socket of its own. The client finds the leader, follows it, and brings TLS and the password. */
export class Connection {
  private readonly client: EventStoreDBClient;
  private readonly internals: Internals;
  private appendCalls: AppendStream[] = [];

  constructor(url: string) {
    this.client = createClient(url);
    this.internals = this.client as unknown as Internals;
    // The client never awaits this, and it rejects if rediscovery fails.
    const { handleError } = this.internals;
    this.internals.handleError = (client, error) => handleError(client, error).catch(ignore);
  }

  append(append: Append): Promise<void> {
    return this.idlestAppendCall().write(append);
  }

  read(options: ReadOptions): Promise<ClientReadableStream<ReadAnswer>> {
    const { path, encode, decode } = READ;
    const request = { options: { ...options, ...TEXT_IDS, ...(!options.filter && { noFilter: {} }) } };
    return this.call((stub, settings) => stub.makeServerStreamRequest(path, encode, decode, request, ...settings));
  }

  async close(): Promise<void> {
    for (const call of this.appendCalls) call.close();
    await Promise.all([this.client.dispose(), this.internals.getChannel().then((channel) => channel.close(), ignore)]);
  }

  private idlestAppendCall(): AppendStream {
    if (this.appendCalls.some(({ isOpen }) => !isOpen))
      this.appendCalls = this.appendCalls.filter(({ isOpen }) => isOpen);
    let idlest: AppendStream | undefined;
    for (const call of this.appendCalls) if (!idlest || call.load < idlest.load) idlest = call;
    if (idlest && (idlest.load === 0 || this.appendCalls.length === MOST_APPEND_CALLS)) return idlest;
    const { path, encode, decode } = BATCH_APPEND;
    const added = new AppendStream(
      this.call((stub, settings) => stub.makeBidiStreamRequest(path, encode, decode, ...settings)),
    );
    this.appendCalls.push(added);
    return added;
  }

  /** A follower may lag, and a caller must be able to read what was just acknowledged. `Link` keeps the deadlines. */
  private call<Call>(open: (stub: Client, settings: [Metadata, CallOptions]) => Call): Promise<Call> {
    const settings = this.internals.callArguments({ requiresLeader: true }, { deadline: Infinity });
    return this.internals.GRPCStreamCreator(Client, 'streams', (stub) => open(stub, settings))();
  }
}
