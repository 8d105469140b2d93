// The tests' Postgres, with a migrated database to copy. It lives in a process of its own so that it is cleared away
// however the test run ends.
import { randomBytes } from 'node:crypto';
import { migrate } from '@bluffhouse/db';
import { openPostgresStore } from '@bluffhouse/event-store';
import { startTemporaryPostgres } from '@bluffhouse/test-support';
import postgres from 'postgres';

const abandoned = new Promise((resolve) => process.once('disconnect', resolve));

async function makeTemplate(server: string): Promise<string> {
  const name = `test_template_${randomBytes(8).toString('hex')}`;
  const sql = postgres(server, { max: 1 });
  await sql`create database ${sql(name)} template template0`;
  const url = Object.assign(new URL(server), { pathname: `/${name}` }).href;
  await migrate(url);
  await (await openPostgresStore(url, { timeoutMs: 60_000 })).close();
  // A database cannot be copied while anyone is connected to it.
  await sql`alter database ${sql(name)} allow_connections false`;
  await sql.end();
  return name;
}

async function serve(server: string): Promise<void> {
  process.send?.({ server, template: await makeTemplate(server) }, () => {});
  await abandoned;
}

if (process.env.TEST_DATABASE_URL) {
  await serve(process.env.TEST_DATABASE_URL);
} else {
  const temporary = await startTemporaryPostgres({ maxConnections: 300 });
  await serve(temporary.url).finally(() => temporary.stop());
}
