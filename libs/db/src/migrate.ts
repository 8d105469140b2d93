import { createHash } from 'node:crypto';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import postgres from 'postgres';

const MIGRATIONS = join(fileURLToPath(import.meta.url), '../../prisma/migrations');

/** The database cannot be brought up to date. The message is written for the person who starts the server. */
export class MigrationError extends Error {
  override readonly name = 'MigrationError';
}

interface Applied {
  name: string;
  checksum: string;
}

interface Migration extends Applied {
  script: string;
}

/** Brings a database up to date, and returns the names of the migrations it applied. Servers may race to call it. */
export async function migrate(url: string, folder: string = MIGRATIONS): Promise<string[]> {
  const migrations = await readMigrations(folder);
  const sql = postgres(url, { max: 1, connect_timeout: 10, onnotice: () => undefined });
  try {
    const names: string[] = [];
    for (;;) {
      const name = await sql.begin((transaction) => applyNext(transaction, migrations));
      if (name === undefined) return names;
      names.push(name);
    }
  } catch (error) {
    if (error instanceof MigrationError) throw error;
    const { message, code } = error as NodeJS.ErrnoException;
    // Never the URL itself, which holds the password.
    const where = `${sql.options.host.join()}:${sql.options.port.join()}`;
    throw new MigrationError(
      `The database at ${where} cannot be used: ${message || code}. Check that it is running, and that DATABASE_URL is right.`,
      { cause: error },
    );
  } finally {
    await sql.end({ timeout: 1 });
  }
}

async function applyNext(sql: postgres.TransactionSql, migrations: Migration[]): Promise<string | undefined> {
  await sql`select pg_advisory_xact_lock(hashtextextended('bluffhouse migrations', 0))`;
  await sql`create schema if not exists meta`;
  await sql`
    create table if not exists meta.migrations (
      name text primary key,
      checksum text not null,
      applied_at timestamptz not null default now()
    )`;
  const applied = await sql<Applied[]>`select name, checksum from meta.migrations order by name`;
  for (const record of applied) check(record, migrations);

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

async function readMigrations(folder: string): Promise<Migration[]> {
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
