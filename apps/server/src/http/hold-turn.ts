import { Refusal } from '@bluffhouse/contracts';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { EndTurn } from '../platform/turns.js';

/** A route need not answer someone who has gone, so their turn ends after this long at the latest. */
const ABANDONED_MS = 60_000;

/** Holds requests' turns in their queues. Hanging up is no way to have more work under way than a queue allows. */
export class HeldTurns {
  /** The requests whose routes are still at work, and what is to follow. */
  private readonly working = new WeakMap<FastifyReply, EndTurn | null>();

  constructor(
    fastify: FastifyInstance,
    private readonly stallMs: number,
  ) {
    fastify.addHook('onSend', (_request, reply, _payload, done) => {
      this.working.get(reply)?.();
      this.working.delete(reply);
      done();
    });
  }

  /** Keeps a turn until the answer has gone, or until the client has sent or read nothing for `stallMs`. */
  holdUntilAnswered(reply: FastifyReply, endTurn: EndTurn): void {
    const { raw: response, request } = reply;
    const { socket } = request.raw;
    if (socket.destroyed) {
      endTurn();
      throw new Refusal(408, 'abandoned', 'The connection closed while the request waited.');
    }
    this.working.set(reply, null);
    const end = (): void => {
      socket.off('close', end);
      response.off('close', end);
      if (!request.raw.complete || !this.working.has(reply)) return endTurn();
      this.working.set(reply, endTurn);
      setTimeout(endTurn, ABANDONED_MS).unref();
    };
    // An answer that waits behind another on its connection is not told when that closes.
    socket.once('close', end);
    response.once('close', end);
    response.setTimeout(this.stallMs, () => {
      const isOurWait = request.raw.complete && socket.writableLength === 0;
      if (!isOurWait) socket.destroy();
    });
  }
}
