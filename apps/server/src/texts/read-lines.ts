import type { Database } from '@bluffhouse/db';
import { keyOfLine } from './lines.js';
import { MISSING_TEXT, type Entry } from './lookups.js';

/** A longer deck is read and cached by the card, so that a few full ones cannot push out every other text. */
const MAX_WHOLE_BYTES = 64 * 1024;

export const isLongDeck = ({ kind, plain }: Entry): boolean =>
  kind === 'deck' && (plain.length > MAX_WHOLE_BYTES || Buffer.byteLength(plain) > MAX_WHOLE_BYTES);

interface Row extends Pick<Entry, 'kind' | 'hidden' | 'gameId' | 'authorId' | 'aboutId'> {
  /** Null if it is long. */
  readonly body: string | null;
  readonly found: string[];
}

/** A short text whole, under its id, or else these lines of it, which are in order, under their keys. */
export async function readLines(database: Database, id: string, lines: number[]): Promise<[string, Entry][]> {
  const [row] = await database.$queryRaw<Row[]>`
    select kind, hidden, game_id::text as "gameId", author_id::text as "authorId", about_id::text as "aboutId",
      case when octet_length(body) <= ${MAX_WHOLE_BYTES} then body end as body,
      array(
        select line from string_to_table(body, chr(10)) with ordinality as lines (line, number)
        where number - 1 = any (${lines}::int[]) order by number) as found
    from core.texts where id = ${id}::uuid`;
  if (!row) return [[id, { plain: MISSING_TEXT }]];
  const { body, found, ...about } = row;
  if (body !== null) return [[id, { plain: body, ...about }]];
  return lines.map((line, index) => {
    const plain = found[index] ?? MISSING_TEXT;
    // The word filter passes over so long a text, and so over its lines.
    return [keyOfLine({ id, line }), { plain, masked: plain, lineOf: id, ...about }];
  });
}
