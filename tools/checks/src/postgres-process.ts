// The tests' Postgres, with a migrated database to copy. It lives in a process of its own so that it is cleared away
// however the test run ends.
import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { migrate } from '@bluffhouse/db';
import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
import { openPostgresStore } from '@bluffhouse/event-store';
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
  const dataDir = await mkdtemp(join(tmpdir(), 'bluffhouse-test-'));
  try {
    const embedded = await startEmbeddedPostgres({ dataDir, maxConnections: 300 });
    await serve(embedded.url).finally(() => embedded.stop());
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}
