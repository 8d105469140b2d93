import { promisify } from 'node:util';
import { StreamsService } from '@eventstore/db-client/generated/streams_grpc_pb.js';
import { Metadata, Server, ServerCredentials, status } from '@grpc/grpc-js';
import { append, failure } from './appends.js';
import { Log } from './log.js';
import { read, subscribe } from './reads.js';

/** A gRPC server, in memory and on loopback, that answers the adapter's calls as one EventStoreDB node does. */
export interface StandIn {
  readonly url: string;
  readonly port: number;
  readonly log: Log;
  /** Set it to play a node that is starting, one that denies access or a login, one that finds every event too large, or a follower that names its leader. */
  role: 'leader' | 'not-ready' | 'locked' | 'wrong-password' | 'small-events' | { leaderPort: number };
  /** How many subscriptions are open. */
  readonly subscribers: number;
  close(): Promise<void>;
}

/** Nodes that are given one `log` make a cluster. */
export async function startStandIn({ log = new Log(), maxLag = 10_000 } = {}): Promise<StandIn> {
  const server = new Server({ 'grpc.max_receive_message_length': -1 });
  server.addService(
    { read: StreamsService.read, batchAppend: StreamsService.batchAppend },
    {
      read(call: any) {
        if (node.role !== 'leader') call.emit('error', refusal(node.role));
        else if (call.request.getOptions().hasSubscription()) subscribe(log, call, maxLag);
        else read(log, call);
      },
      batchAppend(call: any) {
        call.on('end', () => call.end());
        call.on('data', (request: any) => {
          if (call.writableEnded) return;
          if (node.role === 'leader') call.write(append(log, request));
          else if (node.role === 'not-ready') call.write(failure(request, 'google.protobuf.Empty', NOT_READY));
          else if (node.role === 'locked') call.write(failure(request, 'event_store.client.AccessDenied', DENIED));
          else if (node.role === 'small-events') call.write(failure(request, EVENT_TOO_LARGE, ''));
          else call.emit('error', refusal(node.role));
        });
      },
    },
  );
  const port = await promisify(server.bindAsync.bind(server))('127.0.0.1:0', ServerCredentials.createInsecure());
  const node: StandIn = {
    url: `esdb://127.0.0.1:${port}?tls=false`,
    port,
    log,
    role: 'leader',
    get subscribers() {
      return log.listenerCount('grew');
    },
    close: async () => server.forceShutdown(),
  };
  return node;
}

const NOT_READY = 'Server Is Not Ready';
const EVENT_TOO_LARGE = 'event_store.client.MaximumAppendEventSizeExceeded';
const DENIED = 'Access Denied';

function refusal(role: Exclude<StandIn['role'], 'leader'>) {
  if (role === 'not-ready') return { code: status.UNAVAILABLE, details: NOT_READY };
  if (role === 'wrong-password') return { code: status.UNAUTHENTICATED, details: 'Unauthenticated' };
  const metadata = new Metadata();
  metadata.set('exception', role === 'locked' ? 'access-denied' : 'not-leader');
  if (role === 'locked') return { code: status.PERMISSION_DENIED, details: DENIED, metadata };
  metadata.set('leader-endpoint-host', '127.0.0.1');
  metadata.set('leader-endpoint-port', String(role.leaderPort));
  return { code: status.NOT_FOUND, details: 'Leader info available', metadata };
}
