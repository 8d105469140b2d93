import type { Duplex } from 'node:stream';
import { malformed, MAX_MESSAGE_BYTES, type Refusal, type ServerMessage } from '@bluffhouse/contracts';
import { WebSocket } from 'ws';
import { problemOf, tooLarge } from '../platform/problems.js';

/** A client this far behind has stopped reading. It is dropped, and can resume from its last revision. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** What a backlog counts for while it waits its turn, so that 64 may wait. */
const WAITING_BACKLOG_BYTES = 16 * 1024;
/** A write to each of a thousand spectators would hold up the other tables. */
const WRITES_AT_ONCE = 128;

const REFUSALS_BY_CLOSE_CODE: Readonly<Record<number, () => Refusal>> = {
  1007: () => malformed('malformed-json', 'The frame is not valid UTF-8.'),
  1009: () => tooLarge('frame', MAX_MESSAGE_BYTES),
};

/** A message, or part of one. */
export interface Part {
  readonly text: string;
  readonly endsMessage: boolean;
}

export const jsonOf = (message: ServerMessage | string): string =>
  typeof message === 'string' ? message : JSON.stringify(message);

/** A message's JSON, or a backlog. */
type Waiting = string | AsyncIterable<Part>;

const bytesOf = (waiting: Waiting): number =>
  typeof waiting === 'string' ? Buffer.byteLength(waiting) : WAITING_BACKLOG_BYTES;

/** The sockets that have something to write at the end of this tick. */
const holding: LiveSocket[] = [];

function flushAll(sockets = holding.splice(0)): void {
  for (const socket of sockets.splice(0, WRITES_AT_ONCE)) socket.flush();
  if (sockets.length > 0) setImmediate(flushAll, sockets);
}

export class LiveSocket extends WebSocket {
  /** The connection that this socket writes to. */
  stream: Duplex | undefined;
  private held: string[] | undefined;
  /** While a backlog is being sent, what was pushed after it. */
  private waiting: Waiting[] | undefined;
  /** Of what is held or waiting. */
  private keptBytes = 0;
  private isInMessage = false;

  get unsentBytes(): number {
    return this.bufferedAmount + this.keptBytes;
  }

  /** Takes a message, or its JSON. */
  push(message: ServerMessage | string): void {
    if (!this.isReading()) return;
    if (this.waiting) this.wait(jsonOf(message));
    else this.hold(jsonOf(message));
  }

  /** Asks for each part only when the one before has been taken. Later pushes wait behind. `parts` must not throw. */
  pushBacklog(parts: AsyncIterable<Part>): void {
    if (!this.isReading()) return;
    const isSending = this.waiting !== undefined;
    this.wait(parts);
    if (!isSending) void this.sendWaiting();
  }

  /** For the message before a close, which does not wait behind a backlog. None can go inside another message. */
  pushLast(message: ServerMessage): void {
    if (!this.isInMessage && this.isReading()) this.hold(jsonOf(message));
  }

  /** `ws` closes on a bad frame before it reports the error, so this is the last chance to say why. */
  override close(code?: number, reason?: string | Buffer): void {
    const refusal = code === undefined ? undefined : REFUSALS_BY_CLOSE_CODE[code]?.();
    if (refusal) this.pushLast({ type: 'problem', problem: problemOf(refusal) });
    this.flush();
    super.close(code, reason);
  }

  /** A write is the dearest part of a move, so messages that follow each other, as an ack does its update, share one. */
  flush(): void {
    const { held } = this;
    if (!held) return;
    this.held = undefined;
    this.stream?.cork();
    for (const json of held) {
      this.keptBytes -= bytesOf(json);
      if (this.readyState === WebSocket.OPEN) this.send(json);
    }
    this.stream?.uncork();
  }

  private isReading(): boolean {
    if (this.readyState === WebSocket.OPEN && this.unsentBytes > MAX_UNSENT_BYTES) this.terminate();
    return this.readyState === WebSocket.OPEN;
  }

  private hold(json: string): void {
    if (!this.held && holding.push(this) === 1) process.nextTick(flushAll);
    (this.held ??= []).push(json);
    this.keptBytes += bytesOf(json);
  }

  private wait(next: Waiting): void {
    (this.waiting ??= []).push(next);
    this.keptBytes += bytesOf(next);
  }

  private async sendWaiting(): Promise<void> {
    for (let next; this.readyState === WebSocket.OPEN && (next = this.waiting?.shift());) {
      this.keptBytes -= bytesOf(next);
      if (typeof next === 'string') this.hold(next);
      else await this.sendParts(next);
    }
    this.waiting = undefined;
  }

  private async sendParts(parts: AsyncIterable<Part>): Promise<void> {
    for await (const { text, endsMessage } of parts) {
      this.flush();
      this.isInMessage = !endsMessage;
      await new Promise((taken) => this.send(text, { fin: endsMessage }, taken));
      if (this.readyState !== WebSocket.OPEN) return;
    }
  }
}
