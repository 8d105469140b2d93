import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { postgresAccount } from './account.js';
import { Cluster } from './cluster.js';
import { explainFullDisk } from './disk.js';
import { defaultCacheDir } from './download.js';
import { EmbeddedPostgresError, reasonOf } from './errors.js';
import { lockFolder } from './lock.js';
import { type Launch, type Postmaster, launch, urlOf } from './postmaster.js';
import { findPrograms, systemFolders } from './programs.js';

export interface EmbeddedPostgresOptions {
  dataDir: string;
  maxConnections?: number;
  /** Where PG_BIN and PATH are read from. */
  env?: NodeJS.ProcessEnv;
  /** Gives up the start, and leaves nothing running. */
  signal?: AbortSignal;
  /** Told of downloads and restarts. They are printed unless this is given. */
  onNotice?: (text: string) => void;
}

export interface EmbeddedPostgres {
  /** Stays valid until `stop`: if Postgres dies, it is brought back on the same port. */
  url: string;
  stop(): Promise<void>;
}

/** Runs a private Postgres on the loopback address, with its files in `dataDir`. */
export async function startEmbeddedPostgres(options: EmbeddedPostgresOptions): Promise<EmbeddedPostgres> {
  if (process.platform === 'win32') {
    throw new EmbeddedPostgresError('The embedded Postgres does not run on Windows. Use WSL, or set DATABASE_URL.');
  }
  const dataDir = resolve(options.dataDir);
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const unlock = await lockFolder(dataDir, options.signal);
    try {
      const running = await startLocked({ ...options, dataDir });
      let stopped: Promise<void> | undefined;
      return { url: running.url, stop: () => (stopped ??= running.stop().finally(unlock)) };
    } catch (error) {
      await unlock();
      throw error;
    }
  } catch (error) {
    const full = await explainFullDisk(error, dataDir);
    if (full) throw full;
    if (!(error as NodeJS.ErrnoException).syscall) throw error;
    throw new EmbeddedPostgresError(`The data folder ${dataDir} (DATA_DIR) cannot be used: ${reasonOf(error)}`);
  }
}

async function startLocked(options: EmbeddedPostgresOptions): Promise<EmbeddedPostgres> {
  const { dataDir, maxConnections = 100, env = process.env, signal, onNotice = console.error } = options;
  const account = postgresAccount();
  const cluster = new Cluster(dataDir, account);
  const bin = await findPrograms({
    major: await cluster.major(),
    systemFolders: await systemFolders(env),
    cacheDir: defaultCacheDir(env),
    account,
    env,
    signal,
    onNotice,
  });
  await cluster.prepare(bin, signal);
  const password = await cluster.password();
  const first = await launch({ cluster, bin, maxConnections, signal });

  const stopping = new AbortController();
  const again = { cluster, bin, maxConnections, port: first.port, signal: stopping.signal };
  const supervision = supervise(first, again, onNotice);
  return {
    url: urlOf(password, first.port),
    stop: () => {
      stopping.abort();
      return supervision;
    },
  };
}

/** Keeps Postgres running until the signal fires, and then stops it. */
async function supervise(first: Postmaster, again: Required<Launch>, onNotice: (text: string) => void): Promise<void> {
  const { signal } = again;
  const aborted = once(signal, 'abort');
  let current = first;
  let pauseMs = 250;
  let waitingForRoom = false;
  while (!signal.aborted) {
    await Promise.race([current.exited, aborted]);
    try {
      await sleep(pauseMs, undefined, { signal });
      if (!waitingForRoom) onNotice('Postgres has stopped unexpectedly. Starting it again.');
      current = await launch(again);
      pauseMs = 250;
      waitingForRoom = false;
      onNotice('Postgres is back.');
    } catch (error) {
      const isFull = (await explainFullDisk(error, again.cluster.data)) !== undefined;
      const isNews = !signal.aborted && !(isFull && waitingForRoom);
      if (isNews) onNotice(isFull ? 'The disk is full. Postgres will start once there is room.' : reasonOf(error));
      waitingForRoom = isFull;
      pauseMs = Math.min(pauseMs * 2, isFull ? 2_000 : 30_000);
    }
  }
  await current.stop();
}
