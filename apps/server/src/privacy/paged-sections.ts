import type { Database } from '@bluffhouse/db';

const ROWS_AT_ONCE = 500;
/** A page of texts ends with the one that passes this. */
const BYTES_AT_ONCE = 512 * 1024;

/** Reads a list that has no bound. `read` gives the rows that follow one, or the first rows. */
async function* inPages<Row>(read: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row[]> {
  for (let page = await read(undefined); page.length > 0; page = await read(page.at(-1))) yield page;
}

export const textsOf = (database: Database, authorId: string): AsyncIterable<object[]> =>
  inPages<{ id: string; createdAt: Date }>(
    (last) => database.$queryRaw`
      select id, game_id as "gameId", kind, body, hidden, created_at as "createdAt" from (
        select *, sum(octet_length(body)) over (order by created_at, id) - octet_length(body) as before from (
          select * from core.texts
          where author_id = ${authorId}::uuid
            and (created_at, id) > (${last?.createdAt ?? new Date(0)}::timestamptz, ${last?.id ?? authorId}::uuid)
          order by created_at, id limit ${ROWS_AT_ONCE}) next) counted
      where before < ${BYTES_AT_ONCE} order by created_at, id`,
  );

export async function* chatOf({ chatLine }: Database, playerId: string): AsyncIterable<object[]> {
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

export async function* incidentsOf({ tableIncident }: Database, playerId: string): AsyncIterable<object[]> {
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
