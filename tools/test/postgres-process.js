// The tests' Postgres. It lives in a process of its own so that it is cleared away however the test run ends.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';

const abandoned = new Promise((resolve) => process.once('disconnect', resolve));
const dataDir = await mkdtemp(join(tmpdir(), 'bluffhouse-test-'));
try {
  const postgres = await startEmbeddedPostgres({ dataDir, maxConnections: 300 });
  process.send(postgres.url, () => {});
  await abandoned;
  await postgres.stop();
} finally {
  await rm(dataDir, { recursive: true, force: true });
}
