import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import { PIECE_LENGTH, type Piece } from '../platform/json-pieces.js';

const JSON_TYPE = 'application/json; charset=utf-8';

/** What a route returns to send JSON that is written already. */
export function asJson(reply: FastifyReply, { buffer, byteOffset, byteLength }: Uint8Array): Buffer {
  reply.type(JSON_TYPE);
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** What a route returns to send JSON no faster than it is read. A failure at its start is still a problem document. */
export async function inPieces(reply: FastifyReply, pieces: AsyncGenerator<Piece>): Promise<Buffer | Readable> {
  let start = Buffer.alloc(0);
  for (let next = await pieces.next(); !next.done; next = await pieces.next()) {
    start = Buffer.concat([start, Buffer.from(next.value)]);
    if (start.length >= PIECE_LENGTH) break;
  }
  reply.type(JSON_TYPE);
  if (start.length < PIECE_LENGTH) return start;
  async function* all(): AsyncGenerator<Piece> {
    yield start;
    yield* pieces;
  }
  return Readable.from(all(), { objectMode: false });
}
