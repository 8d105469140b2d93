import { randomUUID } from 'node:crypto';
import shared from '@eventstore/db-client/generated/shared_pb.js';
import streams, { type BatchAppendReq, type BatchAppendResp } from '@eventstore/db-client/generated/streams_pb.js';
import type { ClientDuplexStream } from '@grpc/grpc-js';
import { NO_STREAM, RevisionConflictError, StoreUnavailableError } from '../port.js';
import type { Append, EncodedEvent } from '../shared/requests.js';
import { ignore } from '../shared/timing.js';
import { RefusedError } from './faults.js';

export type BatchCall = ClientDuplexStream<BatchAppendReq, BatchAppendResp>;

interface Pending {
  readonly append: Append;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

const REFUSALS = new Set(['AccessDenied', 'StreamDeleted', 'MaximumAppendSizeExceeded', 'BadRequest']);

/**
 * Sends appends down one batch call, which is twice as fast as a call for each. The client's own use of that call
 * keeps every client's pending appends in one map, where a failure rejects strangers and a late answer throws.
 */
export class AppendStream {
  isOpen = true;
  private readonly pending = new Map<string, Pending>();

  constructor(private readonly call: Promise<BatchCall>) {
    call.then(
      (opened) =>
        opened
          .on('data', (response: BatchAppendResp) => this.settle(response))
          .on('error', (error) => this.fail(error))
          .on('end', () => this.close()),
      (error) => this.fail(error),
    );
  }

  write(append: Append): Promise<void> {
    return new Promise((resolve, reject) => {
      const correlationId = randomUUID();
      const request = toRequest(correlationId, append);
      this.pending.set(correlationId, { append, resolve, reject });
      this.call.then((call) => this.isOpen && call.write(request)).catch((error) => this.fail(error));
    });
  }

  close(): void {
    this.fail(new StoreUnavailableError('The connection to the event store was closed.'));
  }

  private fail(error: unknown): void {
    if (this.isOpen) this.call.then((call) => call.cancel(), ignore);
    this.isOpen = false;
    for (const { reject } of this.pending.values()) reject(error);
    this.pending.clear();
  }

  private settle(response: BatchAppendResp): void {
    // The server echoes the id in the form that it was sent in.
    const correlationId = response.getCorrelationId()?.getString() ?? '';
    const pending = this.pending.get(correlationId);
    this.pending.delete(correlationId);
    if (response.hasSuccess()) pending?.resolve();
    else pending?.reject(toError(response, pending.append));
  }
}

function toError(response: BatchAppendResp, { stream, expectedRevision }: Append): Error {
  const status = response.getError();
  const kind = status?.getDetails()?.getTypeName().split('.').at(-1) ?? '';
  if (kind === 'WrongExpectedVersion') return new RevisionConflictError(stream, expectedRevision);
  const reason = status?.getMessage() || kind;
  return REFUSALS.has(kind)
    ? new RefusedError(`EventStoreDB refused the append to ${stream}: ${reason}`)
    : new StoreUnavailableError(`The event store is unavailable: ${reason}`);
}

function toRequest(correlationId: string, { stream, expectedRevision, events }: Append): BatchAppendReq {
  const options = new streams.BatchAppendReq.Options();
  options.setStreamIdentifier(new shared.StreamIdentifier().setStreamName(toBytes(stream)));
  if (expectedRevision === NO_STREAM) options.setNoStream(new shared.Empty());
  else options.setStreamPosition(String(expectedRevision));
  return new streams.BatchAppendReq()
    .setCorrelationId(new shared.UUID().setString(correlationId))
    .setOptions(options)
    .setProposedMessagesList(events.map(toMessage))
    .setIsFinal(true);
}

function toMessage({ id, type, data, metadata }: EncodedEvent): BatchAppendReq.ProposedMessage {
  const message = new streams.BatchAppendReq.ProposedMessage();
  message.getMetadataMap().set('type', type).set('content-type', 'application/json');
  return message.setId(new shared.UUID().setString(id)).setData(toBytes(data)).setCustomMetadata(toBytes(metadata));
}

/** google-protobuf takes a plain Uint8Array only, not a Buffer. */
function toBytes(text: string): Uint8Array {
  const { buffer, byteOffset, byteLength } = Buffer.from(text);
  return new Uint8Array(buffer, byteOffset, byteLength);
}
