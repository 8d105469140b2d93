import { Prisma, type Transaction } from '@bluffhouse/db';

/** The name of a table in the `read` schema. It goes into the SQL as it is, so it is never input. */
type ReadTable = Lowercase<string>;

const columnOf = (field: string): string => field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const fieldOf = (column: string): string => column.replace(/_./g, (pair) => pair.charAt(1).toUpperCase());

function renamed(rows: readonly object[], rename: (name: string) => string): object[] {
  const names = Object.keys(rows[0] ?? {}).map((name) => [name, rename(name)] as const);
  return rows.map((row) => {
    const copy: Record<string, unknown> = {};
    for (const [from, to] of names) copy[to] = (row as Record<string, unknown>)[from];
    return copy;
  });
}

/** Deletes the rows that have these ids and returns them, to be changed and `put` back. */
export async function take<Row>(transaction: Transaction, table: ReadTable, ids: Iterable<string>): Promise<Row[]> {
  const rows = await transaction.$queryRaw<Record<string, unknown>[]>`
    delete from read.${Prisma.raw(table)} where id = any (string_to_array(${[...ids].join()}, ',')::uuid[]) returning *`;
  return renamed(rows, fieldOf) as Row[];
}

/** Many rows as one parameter, which is several times faster than `createMany`. */
export function rowsOf(table: ReadTable, rows: readonly object[]): Prisma.Sql {
  const json = JSON.stringify(renamed(rows, columnOf));
  return Prisma.sql`json_populate_recordset(null::read.${Prisma.raw(table)}, ${json}::json)`;
}

interface Upsert {
  readonly key: readonly string[];
  readonly change: 'replace' | 'add' | 'none';
}

function onConflict(row: object, { key, change }: Upsert): string {
  if (change === 'none') return 'on conflict do nothing';
  const columns = Object.keys(row)
    .filter((field) => !key.includes(field))
    .map(columnOf);
  const sets = columns.map((name) => `${name} = excluded.${name}${change === 'add' ? ` + old.${name}` : ''}`);
  return `on conflict (${key.map(columnOf).join()}) do update set ${sets.join()}`;
}

/** Inserts rows, which all have the same fields, in one statement. */
export async function put(
  transaction: Transaction,
  table: ReadTable,
  rows: Iterable<object>,
  upsert?: Upsert,
): Promise<void> {
  const all = [...rows];
  if (!all[0]) return;
  const conflict = Prisma.raw(upsert ? onConflict(all[0], upsert) : '');
  await transaction.$executeRaw`
    insert into read.${Prisma.raw(table)} as old select * from ${rowsOf(table, all)} ${conflict}`;
}
