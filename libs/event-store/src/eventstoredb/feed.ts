import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ClientReadableStream } from '@grpc/grpc-js';
import { StoreUnavailableError, type LogEvent, type Position } from '../port.js';
import type { Link } from '../shared/link.js';
import { BATCH_SIZE } from '../shared/shared-feeds.js';
import { ignore } from '../shared/timing.js';
import type { Connection } from './connection.js';
import { readAll, readLast } from './reads.js';
import { isUserEvent, startAt, toLogEvent } from './records.js';
import type { ReadAnswer } from './wire.js';

const QUIET_MS = 1000;
/** The longest wait for a whole batch of old events, since a server may stall or never say that they have ended. */
const FILL_MS = 1000;

/**
 * Follows one subscription until it drops. Events are pulled, so a slow consumer holds the server back and at most a
 * batch waits here. The server's checkpoints are not used: they can run ahead of what has been handled.
 */
export async function* feed(
  link: Link<Connection>,
  after: Position | null,
  signal: AbortSignal,
): AsyncIterable<LogEvent[]> {
  // Asked to start past its end, the server starts at its end instead. A read fails there.
  if (after !== null) await link.attempt((connection) => readAll(connection, after, 1));
  let inbox: Inbox | undefined;
  try {
    await link.attempt(async (connection) => {
      inbox = new Inbox(await connection.read({ ofLog: startAt(after), subscribe: {} }), signal);
      return inbox.confirmed;
    });
    while (inbox && !signal.aborted) {
      await inbox.fills();
      const batch = inbox.take();
      if (batch.length > 0) yield batch;
      // Silence may be a stalled link. If so this fails, and the link is replaced.
      else if (!(await inbox.stirs(QUIET_MS))) await link.attempt((connection) => readLast(connection, 1));
    }
  } finally {
    inbox?.close();
  }
}

class Inbox {
  readonly confirmed: Promise<void>;
  private readonly arrived: LogEvent[] = [];
  private failure: Error | undefined;
  private isCatchingUp = true;
  private wake = ignore;

  constructor(
    private readonly call: ClientReadableStream<ReadAnswer>,
    private readonly signal: AbortSignal,
  ) {
    this.confirmed = new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        this.failure ??= error;
        reject(error);
        this.wake();
      };
      call.on('error', fail);
      // A call that fails gives its error first, and then its status.
      call.on('status', () => fail(new StoreUnavailableError('The subscription was ended.')));
      call.on('data', ({ confirmation, caughtUp, found }: ReadAnswer) => {
        if (confirmation) resolve();
        if (caughtUp) this.isCatchingUp = false;
        if (found?.record && isUserEvent(found.record)) this.arrived.push(toLogEvent(found.record));
        if (this.arrived.length >= BATCH_SIZE) call.pause();
        this.wake();
      });
    });
    signal.addEventListener('abort', this.close);
  }

  /** Old events come a hundred or so at a time, and each batch costs a projection a transaction. */
  async fills(): Promise<void> {
    const isFilling = (): boolean => this.isCatchingUp && this.arrived.length < BATCH_SIZE;
    const until = performance.now() + FILL_MS;
    while (isFilling() && !this.failure && !this.signal.aborted && performance.now() < until) await this.stirs(FILL_MS);
  }

  /** What has arrived. Once that is nothing, throws if the subscription has dropped. */
  take(): LogEvent[] {
    if (this.arrived.length === 0 && this.failure) throw this.failure;
    this.call.resume();
    return this.arrived.splice(0, BATCH_SIZE);
  }

  /** Whether anything happens within `ms`. */
  async stirs(ms: number): Promise<boolean> {
    const stirred = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, ms, false);
      this.wake = () => {
        this.wake = ignore;
        clearTimeout(timer);
        resolve(true);
      };
    });
    // Events come one by one; a turn of the event loop lets a batch form.
    await nextTurn();
    return stirred;
  }

  readonly close = (): void => {
    this.signal.removeEventListener('abort', this.close);
    this.wake();
    this.call.cancel();
    // gRPC gives up a call only once it has been read to its end.
    this.call.removeAllListeners('data').resume();
  };
}
