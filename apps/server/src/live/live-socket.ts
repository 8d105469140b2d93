import type { Duplex } from 'node:stream';
import { malformed, MAX_MESSAGE_BYTES, type Refusal, type ServerMessage } from '@bluffhouse/contracts';
import { WebSocket } from 'ws';
import { problemOf, tooLarge } from '../platform/problems.js';
import { textFrame } from './text-frame.js';

/** A client this far behind has stopped reading. It is dropped, and can resume from its last revision. */
const MAX_UNSENT_BYTES = 1024 * 1024;

const REFUSALS_BY_CLOSE_CODE: Readonly<Record<number, () => Refusal>> = {
  1007: () => malformed('malformed-json', 'The frame is not valid UTF-8.'),
  1009: () => tooLarge('frame', MAX_MESSAGE_BYTES),
};

/** The sockets that have something to write at the end of this tick. */
const holding: LiveSocket[] = [];

function flushAll(): void {
  for (const socket of holding.splice(0)) socket.flush();
}

export class LiveSocket extends WebSocket {
  /** The connection that this socket writes to. */
  stream: Duplex | undefined;
  private held = '';

  /**
   * Takes a message, or its JSON. A write is the dearest part of a move, so messages that follow each other, as an ack
   * does its update, share one.
   */
  push(message: ServerMessage | string): void {
    if (this.readyState !== WebSocket.OPEN) return;
    if (this.bufferedAmount + this.held.length > MAX_UNSENT_BYTES) return this.terminate();
    if (!this.held && holding.push(this) === 1) process.nextTick(flushAll);
    this.held += textFrame(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** `ws` closes on a bad frame before it reports the error, so this is the last chance to say why. */
  override close(code?: number, reason?: string | Buffer): void {
    const refusal = code === undefined ? undefined : REFUSALS_BY_CLOSE_CODE[code]?.();
    if (refusal) this.push({ type: 'problem', problem: problemOf(refusal) });
    this.flush();
    super.close(code, reason);
  }

  /** Without compression `ws` queues nothing of its own, so its pings and its close frame keep their places. */
  flush(): void {
    const { held } = this;
    this.held = '';
    if (held && this.readyState === WebSocket.OPEN) this.stream?.write(held, 'latin1');
  }
}
