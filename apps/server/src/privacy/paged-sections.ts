import type { Database } from '@bluffhouse/db';
import { listInPieces, PIECE_LENGTH, type Piece } from '../platform/json-pieces.js';

const ROWS_AT_ONCE = 500;
/** A page of texts ends with the one that passes this. */
const BYTES_AT_ONCE = 256 * 1024;
/** A longer text, which is a deck, is read in slices of this many characters. */
const SLICE = 64 * 1024;

/** Reads a list that has no bound. `read` gives the rows that follow one, or the first rows. */
async function* inPages<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let page = await read(undefined); page.length > 0; page = await read(page.at(-1))) yield page;
}

interface TextRow {
  readonly id: string;
  readonly createdAt: Date;
  /** Null if it is long. */
  readonly body: string | null;
}

const textPages = (database: Database, authorId: string): AsyncIterable<TextRow[]> =>
  inPages<TextRow>(
    (last) => database.$queryRaw`
      select id, game_id as "gameId", kind, hidden, created_at as "createdAt",
        case when octet_length(body) <= ${SLICE} then body end as body
      from (
        select *, sum(octet_length(body)) over (order by created_at, id) - octet_length(body) as before from (
          select * from core.texts
          where author_id = ${authorId}::uuid
            and (created_at, id) > (${last?.createdAt ?? new Date(0)}::timestamptz, ${last?.id ?? authorId}::uuid)
          order by created_at, id limit ${ROWS_AT_ONCE}) next) counted
      where before < ${BYTES_AT_ONCE} order by created_at, id`,
  );

/** The text as it stands between the quotes of a JSON string. Postgres writes that, so this thread only copies bytes. */
async function* slicesOf(database: Database, id: string): AsyncGenerator<Buffer> {
  for (let from = 1; ; from += SLICE) {
    const [row] = await database.$queryRaw<{ slice: string }[]>`
      select encode(convert_to(to_json(substr(body, ${from}::int, ${SLICE}::int))::text, 'UTF8'), 'base64') as slice
      from core.texts where id = ${id}::uuid`;
    const slice = Buffer.from(row?.slice ?? '', 'base64').subarray(1, -1);
    if (slice.length === 0) return;
    yield slice;
  }
}

export async function* textsOf(database: Database, authorId: string): AsyncGenerator<Piece> {
  let piece = '[';
  let count = 0;
  for await (const page of textPages(database, authorId)) {
    for (const row of page) {
      piece += count++ > 0 ? ',' : '';
      if (row.body === null) {
        yield `${piece}${JSON.stringify({ ...row, body: undefined }).slice(0, -1)},"body":"`;
        yield* slicesOf(database, row.id);
        piece = '"}';
      } else piece += JSON.stringify(row);
    }
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}]`;
}

async function* chatPages({ chatLine }: Database, playerId: string): AsyncIterable<object[]> {
  const select = { sequence: true, gameId: true, textId: true, signal: true, sentAt: true } as const;
  const pages = inPages<{ sequence: bigint }>((last) =>
    chatLine.findMany({
      where: { playerId, sequence: { gt: last?.sequence } },
      select,
      orderBy: { sequence: 'asc' },
      take: ROWS_AT_ONCE,
    }),
  );
  for await (const page of pages) yield page.map((line) => ({ ...line, sequence: undefined }));
}

async function* incidentPages({ tableIncident }: Database, playerId: string): AsyncIterable<object[]> {
  const select = { id: true, gameId: true, kind: true, at: true, command: true, code: true } as const;
  const pages = inPages<{ id: bigint }>((last) =>
    tableIncident.findMany({
      where: { playerId, id: { gt: last?.id } },
      select,
      orderBy: { id: 'asc' },
      take: ROWS_AT_ONCE,
    }),
  );
  for await (const page of pages) yield page.map((incident) => ({ ...incident, id: undefined }));
}

export const chatOf = (database: Database, playerId: string): AsyncGenerator<string> =>
  listInPieces('', chatPages(database, playerId), '');

export const incidentsOf = (database: Database, playerId: string): AsyncGenerator<string> =>
  listInPieces('', incidentPages(database, playerId), '');
