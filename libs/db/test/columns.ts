// Lists the columns that the Prisma schema asks for and those that a database has, in one comparable form.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Sql } from 'postgres';

const DEFAULT_TYPES: Record<string, string> = {
  String: 'text',
  Int: 'integer',
  BigInt: 'bigint',
  Float: 'double precision',
  Decimal: 'decimal(65,30)',
  Boolean: 'boolean',
  DateTime: 'timestamp(3)',
  Json: 'jsonb',
  Bytes: 'bytea',
};

// Prisma's other native types are spelled as Postgres spells them.
const NATIVE_TYPES: Record<string, string> = { DoublePrecision: 'double precision' };

const quoted = (text: string, attribute: string) => new RegExp(`${attribute}\\("(\\w+)"\\)`).exec(text)?.[1];

export function readPrismaSchema() {
  const folder = join(__dirname, '../prisma/schema');
  return readdirSync(folder)
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');
}

export async function columnsOfSchema(schema: string, sql: Sql) {
  const blocks = [...schema.replace(/\/\/.*/g, '').matchAll(/^(model|enum) (\w+) \{$(.*?)^\}/gms)].map(
    ([, kind, name, body]) => ({
      kind,
      name,
      body,
      schema: quoted(body, '@@schema'),
      stored: quoted(body, '@@map') ?? name,
    }),
  );
  const columns = [];
  for (const model of blocks.filter(({ kind }) => kind === 'model')) {
    for (const [, field, type, modifier, rest] of model.body.matchAll(/^ +(\w+) +(\w+)(\?|\[\])?(.*)$/gm)) {
      const block = blocks.find(({ name }) => name === type);
      if (block?.kind === 'model') continue;
      const [, native, size = ''] = /@db\.(\w+)(\(.*?\))?/.exec(rest) ?? [];
      const scalar = native ? (NATIVE_TYPES[native] ?? native) + size : DEFAULT_TYPES[type];
      const sqlType = (block ? `${block.schema}."${block.stored}"` : scalar) + (modifier === '[]' ? '[]' : '');
      const name = quoted(rest, '@map') ?? field;
      columns.push(line(model.schema, model.stored, name, await canonical(sqlType, sql), modifier !== '?'));
    }
  }
  return columns.sort();
}

export async function columnsOfDatabase(sql: Sql) {
  const rows = await sql`
    select nspname, relname, attname, format_type(atttypid, atttypmod), attnotnull
    from pg_attribute
    join pg_class on pg_class.oid = attrelid
    join pg_namespace on pg_namespace.oid = relnamespace
    where nspname in ('core', 'read') and relkind in ('r', 'p') and attnum > 0 and not attisdropped`.values();
  return rows.map(([schema, table, name, type, required]) => line(schema, table, name, type, required)).sort();
}

/** Lets Postgres spell the type, so that its synonyms compare equal. */
async function canonical(type: string, sql: Sql) {
  await sql.unsafe(`drop view if exists probe; create temp view probe as select null::${type} as value`).simple();
  const [{ name }] = await sql`
    select format_type(atttypid, atttypmod) as name from pg_attribute where attrelid = 'probe'::regclass`;
  return name;
}

function line(schema, table, name, type, required) {
  return `${schema}.${table}.${name} ${type}${required ? ' not null' : ''}`;
}
