import { setImmediate } from 'node:timers/promises';

/** A long answer is made and sent in pieces of about this many characters. */
export const PIECE_LENGTH = 64 * 1024;

/** A piece of JSON, as text or as its UTF-8. */
export type Piece = string | Buffer;

type Pages = AsyncIterable<readonly object[]> | Iterable<readonly object[]>;

/** The items' JSON with commas between, in pieces that hold whole items. Other work runs between pieces. */
export async function* itemsInPieces(pages: Pages): AsyncGenerator<string> {
  let piece = '';
  for await (const page of pages) {
    for (const item of page) {
      piece += (piece && ',') + JSON.stringify(item);
      if (piece.length < PIECE_LENGTH) continue;
      yield piece;
      piece = '';
      await setImmediate();
    }
  }
  if (piece) yield piece;
}

/** One JSON array with text before and after it. Nothing is given until the first items have been read. */
export async function* listInPieces(before: string, pages: Pages, after: string): AsyncGenerator<string> {
  let last: string | undefined;
  for await (const piece of itemsInPieces(pages)) {
    if (last) yield last;
    last = (last ? ',' : `${before}[`) + piece;
  }
  yield `${last ?? `${before}[`}]${after}`;
}
