import type { AllStreamResolvedEvent, AllStreamSubscription } from '@eventstore/db-client';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { StoreUnavailableError, type LogEvent, type Position } from '../port.js';
import type { Link } from '../shared/link.js';
import { BATCH_SIZE } from '../shared/shared-feeds.js';
import { ignore } from '../shared/timing.js';
import { ON_LEADER, type Connection } from './connection.js';
import { readAll, readLast } from './reads.js';
import { isUserEvent, toLogEvent, toOffsets } from './records.js';

const QUIET_MS = 1000;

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
    await link.attempt(({ client }) => {
      const options = { ...ON_LEADER, fromPosition: toOffsets(after) };
      inbox = new Inbox(client.subscribeToAll(options, { highWaterMark: BATCH_SIZE }), signal);
      return inbox.confirmed;
    });
    while (inbox && !signal.aborted) {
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
  private failure: Error | undefined;
  private wake = ignore;

  constructor(
    private readonly subscription: AllStreamSubscription,
    private readonly signal: AbortSignal,
  ) {
    this.confirmed = new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        this.failure ??= error;
        reject(error);
        this.wake();
      };
      subscription.on('confirmation', resolve).on('error', fail);
      subscription.on('end', () => fail(new StoreUnavailableError('The subscription was ended.')));
      subscription.on('readable', () => this.wake());
    });
    signal.addEventListener('abort', this.close);
  }

  /** What has arrived. Once that is nothing, throws if the subscription has dropped. */
  take(): LogEvent[] {
    const batch: LogEvent[] = [];
    while (batch.length < BATCH_SIZE) {
      const next = this.subscription.read() as AllStreamResolvedEvent | null;
      if (!next) break;
      if (next.event && isUserEvent(next.event)) batch.push(toLogEvent(next.event));
    }
    if (batch.length === 0 && this.failure) throw this.failure;
    return batch;
  }

  /** Whether anything happens within `ms`. */
  async stirs(ms: number): Promise<boolean> {
    const stirred = await new Promise<boolean>((resolve) => {
      const timer = setTimeout(resolve, ms, false);
      this.wake = () => {
        clearTimeout(timer);
        resolve(true);
      };
    });
    // The client hands events over one by one; a turn of the event loop lets a batch form.
    await nextTurn();
    return stirred;
  }

  readonly close = (): void => {
    this.signal.removeEventListener('abort', this.close);
    this.wake();
    this.subscription.unsubscribe().catch(ignore);
    // The client forgets a call only once it has been read to its end.
    this.subscription.removeAllListeners('readable').resume();
  };
}
