import type { FastifyReply } from 'fastify';
import type { EndTurn } from '../platform/turns.js';

/** Keeps a turn until the answer has gone, or until the client has sent or read nothing for `stallMs`. */
export function holdUntilAnswered({ raw: response, request }: FastifyReply, endTurn: EndTurn, stallMs: number): void {
  const { socket } = request.raw;
  if (socket.destroyed) return endTurn();
  const end = (): void => {
    socket.off('close', end);
    endTurn();
  };
  // An answer that waits behind another on its connection is not told when that closes.
  socket.once('close', end);
  response.once('close', end);
  response.setTimeout(stallMs, () => {
    const isOurWait = request.raw.complete && socket.writableLength === 0;
    if (!isOurWait) socket.destroy();
  });
}
