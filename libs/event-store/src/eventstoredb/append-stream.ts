import { randomUUID } from 'node:crypto';
import type { ClientDuplexStream } from '@grpc/grpc-js';
import { NO_STREAM, RevisionConflictError, StoreUnavailableError } from '../port.js';
import type { Append } from '../shared/requests.js';
import { ignore } from '../shared/timing.js';
import { RefusedError } from './faults.js';
import type { AppendAnswer, AppendRequest } from './wire.js';

export type BatchCall = ClientDuplexStream<AppendRequest, AppendAnswer>;

interface Pending {
  readonly append: Append;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

const IS_JSON = { key: 'content-type', value: 'application/json' };
const REFUSALS = new Set([
  'AccessDenied',
  'StreamDeleted',
  'MaximumAppendSizeExceeded',
  'MaximumAppendEventSizeExceeded',
  'BadRequest',
]);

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
          .on('data', (answer: AppendAnswer) => this.settle(answer))
          .on('error', (error) => this.fail(error))
          .on('end', () => this.close()),
      (error) => this.fail(error),
    );
  }

  get load(): number {
    return this.pending.size;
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

  private settle({ correlation, success, failure }: AppendAnswer): void {
    // The server echoes the id in the form that it was sent in.
    const correlationId = correlation?.text ?? '';
    const pending = this.pending.get(correlationId);
    this.pending.delete(correlationId);
    if (success) pending?.resolve();
    else pending?.reject(toError(failure, pending.append));
  }
}

function toError(failure: AppendAnswer['failure'], { stream, expectedRevision }: Append): Error {
  const kind = failure?.details?.typeUrl.split('.').at(-1) ?? '';
  if (kind === 'WrongExpectedVersion') return new RevisionConflictError(stream, expectedRevision);
  const reason = failure?.message || kind;
  return REFUSALS.has(kind)
    ? new RefusedError(`EventStoreDB refused the append to ${stream}: ${reason}`)
    : new StoreUnavailableError(`The event store is unavailable: ${reason}`);
}

function toRequest(correlationId: string, { stream: name, expectedRevision, events }: Append): AppendRequest {
  const stream = { name };
  return {
    correlation: { text: correlationId },
    target: expectedRevision === NO_STREAM ? { stream, noStream: {} } : { stream, revision: expectedRevision },
    events: events.map(({ id, type, data, metadata }) => ({
      id: { text: id },
      labels: [{ key: 'type', value: type }, IS_JSON],
      data,
      metadata,
    })),
    isFinal: true,
  };
}
