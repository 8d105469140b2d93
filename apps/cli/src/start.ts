import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
import { type Settings, readSettings, startServer } from '@bluffhouse/server';
import envPaths from 'env-paths';
import { checkAddress, listenFailure, localUrl } from './address.js';

const PAGES_DIR = fileURLToPath(new URL('../../web/out', import.meta.url));

// Whatever was acknowledged is durable already, so a server that is slow to stop need not be waited for.
const GRACE_MS = 4_000;

interface Flags {
  readonly demo: boolean;
}

/** Serves until asked to stop, and returns once nothing that it started is running. */
export async function start(env: NodeJS.ProcessEnv, flags: Flags): Promise<void> {
  const settings = { ...readSettings(env), ...flags };
  await checkAddress(settings);
  const signal = stopRequest();
  try {
    if (settings.databaseUrl) return await serve(settings, settings.databaseUrl, signal);
    const dataDir = dataDirOf(settings);
    const postgres = await startEmbeddedPostgres({ dataDir, env, signal });
    console.log(`Data is kept in ${dataDir}`);
    await serve(settings, postgres.url, signal).finally(() => postgres.stop());
  } catch (error) {
    if (signal.aborted && (error as Error).name === 'AbortError') return;
    throw (error as NodeJS.ErrnoException).code === 'EADDRINUSE' ? listenFailure(error, settings) : error;
  }
}

async function serve(settings: Settings & Flags, databaseUrl: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const stopAsked = once(signal, 'abort');
  const serving = async (): Promise<void> => {
    const server = await startServer({ ...settings, databaseUrl, pagesDir: PAGES_DIR });
    for (const notice of server.notices) console.log(notice);
    if (!signal.aborted) {
      console.log(`Bluffhouse is running at ${localUrl({ ...settings, port: server.port })}\nPress Ctrl-C to stop.`);
    }
    await stopAsked;
    await server.close();
  };
  await Promise.race([serving(), stopAsked.then(() => sleep(GRACE_MS))]);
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
