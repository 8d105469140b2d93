import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { EmbeddedPostgres, EmbeddedPostgresOptions } from '@bluffhouse/embedded-postgres';

export interface TemporaryPostgres extends EmbeddedPostgres {
  readonly dataDir: string;
}

/** An embedded Postgres whose folder goes when it is stopped. */
export async function startTemporaryPostgres(
  options: Omit<EmbeddedPostgresOptions, 'dataDir'> = {},
): Promise<TemporaryPostgres> {
  // Loaded only here, since most who import this library start no Postgres.
  const { startEmbeddedPostgres } = await import('@bluffhouse/embedded-postgres');
  const dataDir = await mkdtemp(join(tmpdir(), 'bluffhouse-postgres-'));
  const removeFolder = (): Promise<void> => rm(dataDir, { recursive: true, force: true });
  try {
    const postgres = await startEmbeddedPostgres({ ...options, dataDir });
    return { url: postgres.url, dataDir, stop: () => postgres.stop().finally(removeFolder) };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}

export async function withTemporaryPostgres<T>(use: (url: string) => Promise<T>): Promise<T> {
  const postgres = await startTemporaryPostgres();
  try {
    return await use(postgres.url);
  } finally {
    await postgres.stop();
  }
}
