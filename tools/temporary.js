// What the benchmarks and the other tools run on. Load it only after `setUp`, since it imports what that compiles.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';

/** An embedded Postgres whose folder goes when it is stopped. */
export async function startTemporaryPostgres(options) {
  const dataDir = await mkdtemp(join(tmpdir(), 'bluffhouse-tool-'));
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  try {
    const { url, stop } = await startEmbeddedPostgres({ ...options, dataDir });
    return { url, pidFile: join(dataDir, 'postgres/data/postmaster.pid'), stop: () => stop().finally(removeFolder) };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}

/** Runs `use` on a new server with no rate limits. `prepare` gets its settings before it starts. */
export async function withTemporaryServer({ env, pagesDir, prepare }, use) {
  // Loading the server takes a second, which a tool that needs only Postgres should not wait for.
  const { readSettings, startServer } = await import('@bluffhouse/server');
  const { url: databaseUrl, stop } = await startTemporaryPostgres();
  let server;
  try {
    const settings = { ...readSettings({ PORT: '0', RATE_LIMITS: 'off', ...env }), databaseUrl, pagesDir };
    await prepare?.(settings);
    server = await startServer(settings);
    return await use(`http://127.0.0.1:${server.port}`, databaseUrl);
  } finally {
    await server?.close();
    await stop();
  }
}
