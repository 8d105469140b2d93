import { status, type ClientReadableStream } from '@grpc/grpc-js';
import { StoreUnavailableError, type Position } from '../port.js';
import type { Link } from '../shared/link.js';
import { pause } from '../shared/timing.js';
import type { NewsListener, StreamNews } from '../shared/watch.js';
import type { Connection } from './connection.js';
import { readLast } from './reads.js';
import { isUserEvent, positionOf, startAt, toStreamEvent } from './records.js';
import type { ReadAnswer } from './wire.js';

const PROBE_MS = 1000;
/** After this many events that it has passed over, the server says how far it is. */
const CHECKPOINT_EVERY = 256;
/** The first six digits of a UUID tell streams apart well enough, and keep the filter short. */
const UUID_TAIL = /[\da-f]{2}(-[\da-f]{4}){3}-[\da-f]{12}$/;

/**
 * One subscription to the whole log, which the server filters by the chosen streams' names. A subscription for each
 * stream would use up the calls that a connection may have open. A filter cannot change, so a new choice subscribes
 * again from where the last one had got to.
 */
export class EventStoreDbNews implements StreamNews {
  private readonly closing = new AbortController();
  private call: ClientReadableStream<ReadAnswer> | undefined;
  private position: Position | null | undefined;
  private isQuiet = false;
  private prefixes: readonly string[] = [];
  private subscribing = Promise.resolve();

  constructor(
    private readonly link: Link<Connection>,
    private readonly listener: NewsListener,
  ) {}

  async choose(streams: readonly string[]): Promise<void> {
    if (this.position === undefined) {
      const [last] = await this.link.attempt((connection) => readLast(connection, 1));
      this.position = last ? positionOf(last) : null;
      void this.probe();
    }
    this.prefixes = streams.map((name) => name.replace(UUID_TAIL, ''));
    await this.subscribeAgain();
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  /** One at a time, so that the last filter is the one that stays. */
  private subscribeAgain(): Promise<void> {
    return (this.subscribing = this.subscribing.then(() => {
      this.hangUp();
      const ofLog = startAt(this.position ?? null);
      const filter = { streams: { prefixes: this.prefixes }, window: CHECKPOINT_EVERY, windowsACheckpoint: 1 };
      return this.link.attempt(async (connection) =>
        this.listen(await connection.read({ ofLog, subscribe: {}, filter })),
      );
    }));
  }

  /** Resolves once the server has confirmed the subscription. */
  private listen(call: ClientReadableStream<ReadAnswer>): Promise<void> {
    this.call = call;
    return new Promise((resolve, reject) => {
      const fail = (error: Error & { code?: status }): void => {
        // Our own hanging up must not pass for a fault of the connection, which would then be replaced.
        if (this.closing.signal.aborted) return resolve();
        reject(error);
        if (call !== this.call) return;
        if (error.code !== status.ABORTED) return this.listener.onLoss(error);
        // A busy server often drops a subscriber as too slow. Going on from its place misses nothing.
        this.hangUp();
        this.subscribeAgain().catch((cause) => this.listener.onLoss(cause));
      };
      call.on('error', fail);
      call.on('status', () => fail(new StoreUnavailableError('The subscription was ended.')));
      call.on('data', ({ confirmation, checkpoint, found }: ReadAnswer) => {
        this.isQuiet = false;
        if (confirmation) resolve();
        const reached = found?.record ?? checkpoint;
        if (reached) this.position = positionOf(reached);
        if (!found?.record || !isUserEvent(found.record)) return;
        const event = toStreamEvent(found.record);
        this.listener.onNews(event.stream, event.revision, event);
      });
      if (this.closing.signal.aborted) this.hangUp();
    });
  }

  private hangUp(): void {
    const { call } = this;
    this.call = undefined;
    call?.cancel();
    // gRPC gives up a call only once it has been read to its end.
    call?.removeAllListeners('data').resume();
  }

  /** Silence may be a stalled link. If so the read fails, and the link is replaced. */
  private async probe(): Promise<void> {
    const { signal } = this.closing;
    for (;;) {
      this.isQuiet = true;
      await pause(PROBE_MS, signal);
      if (signal.aborted) return;
      if (!this.isQuiet) continue;
      await this.link.attempt((connection) => readLast(connection, 1)).catch((cause) => this.listener.onLoss(cause));
    }
  }
}
