import type postgres from 'postgres';
import { writeCore, type CorePart } from './core-tables.js';
import { MIGRATION_LOCK, UNFINISHED_RESTORE, MigrationError, applyAll, cannotUse, connectOnce } from './migrate.js';
import { hasTable, readApplied, readMigrations, type Applied } from './migrate.js';

const LOCK_NOT_AVAILABLE = '55P03';

/** One restore's hold on a database. From `load` until `finish`, `migrate` refuses it, so no server starts there. */
export class Restoration {
  private constructor(private readonly sql: postgres.Sql) {}

  static async open(url: string): Promise<Restoration> {
    const sql = connectOnce(url);
    try {
      await sql.begin(async (transaction) => {
        // Long enough for Postgres to notice that an earlier restore was killed.
        await transaction`set local lock_timeout = '10s'`;
        await transaction`select pg_advisory_lock(hashtextextended('bluffhouse restore', 0))`;
      });
      await readApplied(sql, await readMigrations());
      return new Restoration(sql);
    } catch (error) {
      await sql.end({ timeout: 1 });
      if ((error as postgres.PostgresError).code !== LOCK_NOT_AVAILABLE) throw cannotUse(sql, error);
      throw new MigrationError('Another restore into this database is running. Wait for it to end.');
    }
  }

  /** Whether there is more to lose than an unfinished restore, or the account that a first start makes. */
  async isInUse(firstAdmin: string): Promise<boolean> {
    const { sql } = this;
    if ((await hasTable(sql, UNFINISHED_RESTORE)) || !(await hasTable(sql, 'core.join_codes'))) return false;
    const found = await sql`
      select from core.join_codes
      union all select from core.players where to_jsonb(players) ->> 'username' is distinct from ${firstAdmin}
      limit 1`;
    return found.length > 0;
  }

  /** Makes the tables anew as they were after `migrations`, fills them, and then applies the later migrations. */
  async load(migrations: readonly Applied[], parts: AsyncIterable<CorePart>): Promise<void> {
    const { sql } = this;
    const known = await readMigrations();
    const earlier = known.filter(({ name }) => migrations.some((applied) => applied.name === name));
    try {
      await sql.begin((transaction) => wipe(transaction));
      await applyAll(sql, earlier);
      await sql.begin((transaction) => writeCore(transaction, parts));
      await applyAll(sql, known);
      await sql`analyze`;
    } catch (error) {
      throw cannotUse(sql, error);
    }
  }

  async finish(): Promise<void> {
    await this.sql.unsafe(`drop table ${UNFINISHED_RESTORE}`);
  }

  close(): Promise<void> {
    return this.sql.end({ timeout: 1 });
  }
}

async function wipe(sql: postgres.TransactionSql): Promise<void> {
  await sql.unsafe(`select pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  await sql.unsafe(`create schema if not exists meta; create table if not exists ${UNFINISHED_RESTORE} ()`).simple();
  // Without our record of migrations, schemas of these names would be another program's.
  if (!(await hasTable(sql, 'meta.migrations'))) return;
  await sql.unsafe('drop schema if exists core, read cascade; drop table meta.migrations').simple();
}
