import { findRunningPostgres, hasDatabase, startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
import { readSettings, rebuildProjections, type ProjectionStatus, type Settings } from '@bluffhouse/server';
import { PlainError } from './problems.js';
import { dataDirOf, stopRequest } from './start.js';

interface Postgres {
  readonly url: string;
  stop?(): Promise<void>;
}

/** The Postgres of the server with these settings, which is started only if that server is not running. */
async function reachPostgres(settings: Settings, env: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Postgres> {
  if (settings.databaseUrl) return { url: settings.databaseUrl };
  const dataDir = dataDirOf(settings);
  if (!hasDatabase(dataDir)) {
    throw new PlainError(`There is no data in ${dataDir}. Set DATA_DIR or DATABASE_URL as you do for the server.`);
  }
  const url = await findRunningPostgres(dataDir);
  return url ? { url } : startEmbeddedPostgres({ dataDir, env, signal });
}

function describe({ name, applied, progress, failure }: ProjectionStatus, isLast: boolean): string {
  const events = `${applied.toLocaleString('en')} events`;
  if (failure) {
    const { type, revision, stream, error } = failure;
    return `${name}: stopped after ${events}, at ${type} (revision ${revision} of ${stream}): ${error}`;
  }
  if (isLast) return `${name}: rebuilt from ${events}`;
  return `${name}: ${events}${progress === null ? '' : ` (${Math.floor(progress * 100)}%)`}`;
}

export async function rebuild(env: NodeJS.ProcessEnv, name: string | undefined): Promise<void> {
  const settings = readSettings(env);
  const signal = stopRequest();
  const stopped: string[] = [];
  const onProgress = (status: ProjectionStatus, isLast: boolean): void => {
    if (status.failure) stopped.push(status.name);
    const line = describe(status, isLast);
    // A terminal gets one line that is written over.
    process.stdout.write(process.stdout.isTTY ? `\r\x1b[K${line}${isLast ? '\n' : ''}` : `${line}\n`);
  };
  try {
    const postgres = await reachPostgres(settings, env, signal);
    const rebuilding = rebuildProjections({ ...settings, databaseUrl: postgres.url }, { name, signal, onProgress });
    await rebuilding.finally(() => postgres.stop?.());
  } catch (error) {
    if (signal.aborted) throw new PlainError('\nInterrupted. A rebuild that had begun goes on when a server runs.');
    throw (error as Error).name === 'Refusal' ? new PlainError((error as Error).message) : error;
  }
  if (stopped.length > 0) throw new PlainError(`Stopped at a bad event: ${stopped.join(', ')}.`);
}
