import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { startEmbeddedPostgres } from '@bluffhouse/embedded-postgres';
import { type Settings, readSettings, startServer } from '@bluffhouse/server';
import { checkAddress, listenFailure, localUrl } from './address.js';
import type { Invocation } from './commands.js';
import { dataDirOf, stopRequest } from './installation.js';
import { invitation, openToNetwork } from './network.js';

const PAGES_DIR = fileURLToPath(new URL('../../web/out', import.meta.url));

// Whatever was acknowledged is durable already, so a server that is slow to stop need not be waited for.
const GRACE_MS = 4_000;

interface Flags {
  readonly demo: boolean;
  /** Printed once the server is ready. */
  readonly welcome?: string;
}

/** Serves until asked to stop, and returns once nothing that it started is running. */
export async function start({ env, flags }: Invocation): Promise<void> {
  const given = readSettings(env);
  const opened = flags.has('host') ? await openToNetwork(given, Boolean(env.HOST)) : undefined;
  const settings = { ...given, ...opened?.settings, demo: flags.has('demo'), welcome: opened && invitation(opened) };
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
      if (settings.welcome) console.log(settings.welcome);
      console.log(`Bluffhouse is running at ${localUrl({ ...settings, port: server.port })}\nPress Ctrl-C to stop.`);
    }
    await stopAsked;
    await server.close();
  };
  await Promise.race([serving(), stopAsked.then(() => sleep(GRACE_MS))]);
}
