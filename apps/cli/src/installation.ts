import { findRunningPostgres, hasDatabase, startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
import { isOutage, readSettings, type ServerSettings, type Settings } from '@bluffhouse/server';
import envPaths from 'env-paths';
import { PlainError, explain } from './problems.js';

interface Postgres {
  readonly url: string;
  stop?(): Promise<void>;
}

interface Visit {
  readonly env: NodeJS.ProcessEnv;
  readonly signal: AbortSignal;
  /** Whether a data folder that is not there yet is made. Otherwise it is taken for a wrong setting. */
  readonly mayBeNew?: boolean;
}

export const dataDirOf = ({ dataDir }: Settings): string => dataDir ?? envPaths('bluffhouse', { suffix: '' }).data;

export function stopRequest(): AbortSignal {
  const controller = new AbortController();
  // The handlers stay, since one Ctrl-C comes twice: from the terminal, and passed on by npm.
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort());
  // A closed terminal or pipe must not end the process before Postgres is stopped.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return controller.signal;
}

/** Runs work that Ctrl-C may stop. `outcome` says what is left then. */
export async function interruptible<T>(outcome: string, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const signal = stopRequest();
  try {
    return await work(signal);
  } catch (error) {
    if (signal.aborted) throw new PlainError(`Interrupted. ${outcome}`);
    if (!isOutage(error)) throw error;
    throw new PlainError(`${explain(error) ?? 'The database has stopped answering, or its disk is full.'}\n${outcome}`);
  }
}

async function reachPostgres(settings: Settings, { env, signal, mayBeNew }: Visit): Promise<Postgres> {
  if (settings.databaseUrl) return { url: settings.databaseUrl };
  const dataDir = dataDirOf(settings);
  if (!hasDatabase(dataDir) && !mayBeNew) {
    throw new PlainError(`There is no data in ${dataDir}. Set DATA_DIR or DATABASE_URL as you do for the server.`);
  }
  const url = await findRunningPostgres(dataDir);
  return url ? { url } : startEmbeddedPostgres({ dataDir, env, signal });
}

/** Works on the data of the server with these settings. Its embedded Postgres is started only if it is not running. */
export async function visit<T>(request: Visit, work: (settings: ServerSettings) => Promise<T>): Promise<T> {
  const settings = readSettings(request.env);
  const postgres = await reachPostgres(settings, request);
  return work({ ...settings, databaseUrl: postgres.url }).finally(() => postgres.stop?.());
}
