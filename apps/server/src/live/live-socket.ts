import type { Duplex } from 'node:stream';
import { malformed, MAX_MESSAGE_BYTES, type Refusal, type ServerMessage } from '@bluffhouse/contracts';
import { WebSocket } from 'ws';
import { problemOf, tooLarge } from '../platform/problems.js';

/** A client this far behind has stopped reading. It is dropped, and can resume from its last revision. */
const MAX_UNSENT_BYTES = 1024 * 1024;

const REFUSALS_BY_CLOSE_CODE: Readonly<Record<number, () => Refusal>> = {
  1007: () => malformed('malformed-json', 'The frame is not valid UTF-8.'),
  1009: () => tooLarge('frame', MAX_MESSAGE_BYTES),
};

export class LiveSocket extends WebSocket {
  /** The connection that this socket writes to. */
  stream: Duplex | undefined;

  /** Takes a message, or its JSON. */
  push(message: ServerMessage | string): void {
    if (this.readyState !== WebSocket.OPEN) return;
    if (this.bufferedAmount > MAX_UNSENT_BYTES) return this.terminate();
    this.holdWrites();
    this.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** `ws` closes on a bad frame before it reports the error, so this is the last chance to say why. */
  override close(code?: number, reason?: string | Buffer): void {
    const refusal = code === undefined ? undefined : REFUSALS_BY_CLOSE_CODE[code]?.();
    if (refusal) this.push({ type: 'problem', problem: problemOf(refusal) });
    super.close(code, reason);
  }

  /** A write is the dearest part of a move, so messages that follow each other, as an ack does its update, share one. */
  private holdWrites(): void {
    const { stream } = this;
    if (!stream || stream.writableCorked) return;
    stream.cork();
    process.nextTick(() => stream.uncork());
  }
}
