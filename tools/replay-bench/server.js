import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BluffhouseClient } from '@bluffhouse/client';
import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
import { readSettings, startServer } from '@bluffhouse/server';

const ADMIN = { username: 'admin', password: 'only for the benchmark' };
const pagesDir = fileURLToPath(new URL('../../apps/web/out', import.meta.url));

/** Runs `use` against the real server and pages, on a Postgres of their own. */
export async function withServer(use) {
  const dataDir = await mkdtemp(join(tmpdir(), 'bluffhouse-bench-'));
  let postgres, server;
  try {
    postgres = await startEmbeddedPostgres({ dataDir });
    const settings = readSettings({
      PORT: '0',
      RATE_LIMITS: 'off',
      LOG_LEVEL: 'error',
      ADMIN_PASSWORD: ADMIN.password,
    });
    server = await startServer({ ...settings, databaseUrl: postgres.url, pagesDir });
    const baseUrl = `http://127.0.0.1:${server.port}`;
    const staff = new BluffhouseClient({ baseUrl });
    await staff.account.signIn(ADMIN);
    return await use({ baseUrl, databaseUrl: postgres.url, staff, signIn: ADMIN });
  } finally {
    await server?.close();
    await postgres?.stop();
    await rm(dataDir, { recursive: true, force: true });
  }
}
