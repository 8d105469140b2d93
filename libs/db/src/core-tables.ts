import type postgres from 'postgres';
import { MIGRATION_LOCK, cannotUse, connectOnce, readApplied, readMigrations, type Applied } from './migrate.js';

/** A value as Postgres writes it as text, which loses nothing of any type. */
type Row = (string | null)[];

interface CoreTable {
  readonly table: string;
  readonly columns: string[];
  readonly types: string[];
}

/** A piece of the schema `core`. A row belongs to the table named last. */
export type CorePart = CoreTable | { readonly row: Row } | { readonly sequence: string; readonly value: string };

const ROWS_AT_ONCE = 200;
const MAX_BATCH_CHARACTERS = 1_000_000;
const TEXT_FORMS = `set local timezone = 'UTC'; set local datestyle = 'ISO, YMD'; set local intervalstyle = 'postgres';
  set local extra_float_digits = 1; set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`;

const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const inCore = (name: string): string => `core.${quoted(name)}`;

/** From the catalogue, so that a new table is backed up without anyone having to remember it. */
const listTables = (sql: postgres.ISql): Promise<CoreTable[]> => sql<CoreTable[]>`
  select relname as table, array_agg(attname::text order by attnum) as columns,
    array_agg(format_type(atttypid, atttypmod) order by attnum) as types
  from pg_class join pg_attribute on attrelid = pg_class.oid
  where relnamespace = 'core'::regnamespace and relkind in ('r', 'p') and not relispartition
    and attnum > 0 and not attisdropped and attgenerated = ''
  group by relname order by relname`;

/** Yields the database's migrations, and then all of `core` as it was at one moment. It holds up no writer. */
export async function* readCore(url: string): AsyncIterable<{ readonly migrations: Applied[] } | CorePart> {
  const pool = connectOnce(url);
  try {
    const sql = await pool.reserve();
    // No migration may rewrite a table between the snapshot and the locks that keep the tables as they are.
    await sql.unsafe(`select pg_advisory_lock_shared(${MIGRATION_LOCK})`);
    await sql.unsafe(`begin isolation level repeatable read read only; ${TEXT_FORMS}`).simple();
    const tables = await listTables(sql);
    await sql.unsafe(`lock table ${tables.map(({ table }) => inCore(table)).join()} in access share mode`);
    await sql.unsafe(`select pg_advisory_unlock_shared(${MIGRATION_LOCK})`);

    yield { migrations: await readApplied(sql, await readMigrations()) };
    for (const { table, columns, types } of tables) {
      yield { table, columns, types };
      const values = columns.map((column) => `${quoted(column)}::text`).join();
      const select = sql.unsafe(`select ${values} from ${inCore(table)}`).values();
      for await (const rows of select.cursor(ROWS_AT_ONCE)) for (const row of rows) yield { row: row as Row };
    }
    yield* await sql<{ sequence: string; value: string }[]>`
      select sequencename as sequence, last_value::text as value from pg_sequences
      where schemaname = 'core' and last_value is not null order by 1`;
    await sql`commit`;
    sql.release();
  } catch (error) {
    throw cannotUse(pool, error);
  } finally {
    await pool.end({ timeout: 0 });
  }
}

/** Gathers one table's rows into inserts of a bounded size. */
class Inserter {
  private readonly statement: string;
  private rows: string[] = [];
  private characters = 0;

  constructor(
    private readonly sql: postgres.ISql,
    table: CoreTable,
    columns: readonly string[],
  ) {
    const values = columns.map((name, index) => `(value ->> ${index})::${table.types[table.columns.indexOf(name)]}`);
    this.statement = `insert into ${inCore(table.table)} (${columns.map(quoted).join()}) overriding system value
      select ${values.join()} from jsonb_array_elements($1::text::jsonb)`;
  }

  async add(row: Row): Promise<void> {
    const json = JSON.stringify(row);
    this.rows.push(json);
    this.characters += json.length;
    if (this.characters > MAX_BATCH_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    if (this.rows.length > 0) await this.sql.unsafe(this.statement, [`[${this.rows.join()}]`]);
    this.rows = [];
    this.characters = 0;
  }
}

/** What an operator added to `core` is in no migration. It comes back with its values, though not its keys. */
async function makeRoom(sql: postgres.ISql, wanted: CoreTable): Promise<CoreTable> {
  const found = (await listTables(sql)).find(({ table }) => table === wanted.table);
  const table = { table: wanted.table, columns: [...(found?.columns ?? [])], types: [...(found?.types ?? [])] };
  if (!found) await sql.unsafe(`create table ${inCore(table.table)} ()`);
  for (const [index, column] of wanted.columns.entries()) {
    if (table.columns.includes(column)) continue;
    // Postgres spells the type, so that nothing from the file is run as SQL.
    const [{ type }] = await sql<[{ type: string }]>`
      select format_type(coalesce(to_regtype(${wanted.types[index] ?? 'text'}), 'text'), -1) as type`;
    await sql.unsafe(`alter table ${inCore(table.table)} add column ${quoted(column)} ${type}`);
    table.columns.push(column);
    table.types.push(type);
  }
  return table;
}

/** Replaces all of `core`. Triggers do not fire, and foreign keys are checked at the end, so any order will do. */
export async function writeCore(sql: postgres.TransactionSql, parts: AsyncIterable<CorePart>): Promise<void> {
  await sql.unsafe(TEXT_FORMS).simple();
  const tables = await listTables(sql);
  const keys = await sql<{ owner: string; name: string; definition: string }[]>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where connamespace = 'core'::regnamespace and contype = 'f' and conparentid = 0`;
  for (const { owner, name } of keys) await sql.unsafe(`alter table ${owner} drop constraint ${quoted(name)}`);
  for (const { table } of tables) {
    // A migration may have put in a first row, which the backup holds too.
    await sql.unsafe(`alter table ${inCore(table)} disable trigger user; delete from ${inCore(table)}`).simple();
  }

  let inserter: Inserter | undefined;
  for await (const part of parts) {
    if ('row' in part) {
      await inserter?.add(part.row);
    } else if ('table' in part) {
      await inserter?.flush();
      inserter = new Inserter(sql, await makeRoom(sql, part), part.columns);
    } else {
      await sql`select setval(to_regclass(${inCore(part.sequence)}), ${part.value}::text::bigint)`;
    }
  }
  await inserter?.flush();

  for (const { table } of tables) await sql.unsafe(`alter table ${inCore(table)} enable trigger user`);
  for (const { owner, name, definition } of keys) {
    await sql.unsafe(`alter table ${owner} add constraint ${quoted(name)} ${definition}`);
  }
}
