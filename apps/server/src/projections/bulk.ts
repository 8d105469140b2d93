import { Prisma, type Transaction } from '@bluffhouse/db';

/** The name of a table in the `read` schema. It goes into the SQL as it is, so it is never input. */
type ReadTable = Lowercase<string>;

const columnOf = (field: string): string => field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Many rows as one parameter, which is several times faster than `createMany`. */
export function rowsOf(table: ReadTable, rows: readonly object[]): Prisma.Sql {
  const columns = Object.keys(rows[0] ?? {}).map((field) => [field, columnOf(field)] as const);
  const named = rows.map((row) => Object.fromEntries(columns.map(([field, name]) => [name, Reflect.get(row, field)])));
  return Prisma.sql`json_populate_recordset(null::read.${Prisma.raw(table)}, ${JSON.stringify(named)}::json)`;
}

interface Upsert {
  readonly key: readonly string[];
  readonly change: 'replace' | 'add';
}

function onConflict(row: object, { key, change }: Upsert): string {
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
