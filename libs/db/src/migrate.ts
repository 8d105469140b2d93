import { createHash } from 'node:crypto';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type postgres from 'postgres';
import { openSql } from './open-sql.js';

const MIGRATIONS = join(fileURLToPath(import.meta.url), '../../prisma/migrations');

/** The database cannot be brought up to date. The message is written for the person who starts the server. */
export class MigrationError extends Error {
  override readonly name = 'MigrationError';
}

export interface Applied {
  name: string;
  checksum: string;
}

interface Migration extends Applied {
  script: string;
}

export const MIGRATION_LOCK = "hashtextextended('bluffhouse migrations', 0)";
/** This table exists from the first write of a restore until its last. */
export const UNFINISHED_RESTORE = 'meta.unfinished_restore';

export const connectOnce = (url: string): postgres.Sql => openSql(url, 'bluffhouse-maintenance');

/** Brings a database up to date, and returns the names of the migrations it applied. Servers may race to call it. */
export async function migrate(url: string, folder: string = MIGRATIONS): Promise<string[]> {
  const migrations = await readMigrations(folder);
  return withConnection(url, (sql) => applyAll(sql, migrations, refuseUnfinishedRestore));
}

/** The migrations that a database has had, if this release can use it. It changes nothing. */
export function inspect(url: string): Promise<Applied[]> {
  return withConnection(url, async (sql) => {
    await refuseUnfinishedRestore(sql);
    return readApplied(sql, await readMigrations());
  });
}

export async function withConnection<T>(url: string, work: (sql: postgres.Sql) => Promise<T>): Promise<T> {
  const sql = connectOnce(url);
  try {
    return await work(sql);
  } catch (error) {
    throw cannotUse(sql, error);
  } finally {
    await sql.end({ timeout: 1 });
  }
}

function adviceFor(reason: string, options: postgres.Sql['options']): string {
  if (reason.includes('altnames')) return 'Use a name from its certificate in DATABASE_URL, or sslmode=verify-ca.';
  if (/self.signed|unable to (verify|get)/.test(reason))
    return "Name the file of its certificate's authority with sslrootcert in DATABASE_URL.";
  if (reason.includes('unsupported startup parameter'))
    return 'A pooler takes no settings from DATABASE_URL: make them with ALTER ROLE instead.';
  const subject = options.host.length > 1 ? 'one of them is running and takes writes' : 'it is running';
  return `Check that ${subject}, and that DATABASE_URL is right.`;
}

export function cannotUse({ options }: postgres.Sql, error: unknown): MigrationError {
  if (error instanceof MigrationError) return error;
  const { message, code } = error as NodeJS.ErrnoException;
  // Never the URL itself, which holds the password.
  const where = options.host.map((host, index) => `${host}:${options.port[index]}`).join(', ');
  const reason = `${message || code}`;
  return new MigrationError(`The database at ${where} cannot be used: ${reason}. ${adviceFor(reason, options)}`, {
    cause: error,
  });
}

export async function hasTable(sql: postgres.ISql, name: string): Promise<boolean> {
  const found = await sql`
    select from pg_class join pg_namespace on pg_namespace.oid = relnamespace where nspname || '.' || relname = ${name}`;
  return found.length > 0;
}

async function refuseUnfinishedRestore(sql: postgres.ISql): Promise<void> {
  if (!(await hasTable(sql, UNFINISHED_RESTORE))) return;
  throw new MigrationError(
    'A restore into this database has not finished. If it is no longer running, run "bluffhouse restore" again with the same file.',
  );
}

export async function applyAll(
  sql: postgres.Sql,
  migrations: Migration[],
  guard?: (transaction: postgres.ISql) => Promise<void>,
): Promise<string[]> {
  const names: string[] = [];
  for (;;) {
    const name = await sql.begin(async (transaction) => {
      await transaction.unsafe(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
      await guard?.(transaction);
      return applyNext(transaction, migrations);
    });
    if (name === undefined) return names;
    names.push(name);
  }
}

export async function readApplied(sql: postgres.ISql, known: Migration[]): Promise<Applied[]> {
  if (!(await hasTable(sql, 'meta.migrations'))) return [];
  const applied = await sql<Applied[]>`select name, checksum from meta.migrations order by name`;
  for (const record of applied) check(record, known);
  return [...applied];
}

async function applyNext(sql: postgres.TransactionSql, migrations: Migration[]): Promise<string | undefined> {
  await sql`create schema if not exists meta`;
  await sql`
    create table if not exists meta.migrations (
      name text primary key,
      checksum text not null,
      applied_at timestamptz not null default now()
    )`;
  const applied = await readApplied(sql, migrations);
  const next = migrations.find(({ name }) => !applied.some((record) => record.name === name));
  if (!next) return undefined;
  try {
    await sql.unsafe(next.script).simple();
  } catch (cause) {
    throw new MigrationError(`The migration ${next.name} failed and was undone: ${(cause as Error).message}`, {
      cause,
    });
  }
  await sql`insert into meta.migrations (name, checksum) values (${next.name}, ${next.checksum})`;
  return next.name;
}

function check({ name, checksum }: Applied, migrations: Migration[]): void {
  const known = migrations.find((migration) => migration.name === name);
  if (!known) {
    throw new MigrationError(
      `The database comes from a newer release of Bluffhouse: it has the migration ${name}, which this one lacks. ` +
        'Upgrade Bluffhouse, or restore a backup made by this release.',
    );
  }
  if (known.checksum !== checksum) {
    throw new MigrationError(
      `The migration ${name} has changed since it was applied to this database. Put it back, and add a new one instead.`,
    );
  }
}

export async function readMigrations(folder: string = MIGRATIONS): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      // Git may change line endings on checkout, which must not count as an edit.
      const script = (await readFile(join(folder, name, 'migration.sql'), 'utf8')).replaceAll('\r\n', '\n');
      return { name, script, checksum: createHash('sha256').update(script).digest('hex') };
    }),
  );
}
