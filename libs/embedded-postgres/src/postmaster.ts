import { once } from 'node:events';
import { readFile, stat } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { USER, type Cluster } from './cluster.js';
import { requireRoom } from './disk.js';
import { EmbeddedPostgresError, lastLines } from './errors.js';
import { clearLeftovers, readPidFile, shutDown } from './leftovers.js';

export const HOST = '127.0.0.1';

export const urlOf = (password: string, port: number): string =>
  `postgres://${USER}:${password}@${HOST}:${port}/postgres`;

// These pass by themselves: someone took the port first, or the workers of a killed Postgres have yet to notice.
const PASSING_FAILURE = /could not bind|is still in use|lock file .* already exists/;
const RETRY_FOR_MS = 20_000;

/** Postgres's main process, ready for connections. */
export interface Postmaster {
  port: number;
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

export interface Launch {
  cluster: Cluster;
  bin: string;
  maxConnections: number;
  /** A free one unless given. */
  port?: number;
  signal?: AbortSignal;
}

export async function launch(options: Launch): Promise<Postmaster> {
  const { cluster, signal } = options;
  const deadline = Date.now() + RETRY_FOR_MS;
  for (;;) {
    await clearLeftovers(cluster);
    await requireRoom(cluster.data);
    const logged = (await stat(cluster.logFile).catch(() => undefined))?.size ?? 0;
    const postmaster = await attempt(options, options.port ?? (await freePort()));
    if (postmaster) return postmaster;
    signal?.throwIfAborted();
    const output = (await readFile(cluster.logFile)).subarray(logged).toString();
    if (!PASSING_FAILURE.test(output) || Date.now() > deadline) {
      throw new EmbeddedPostgresError(`Postgres did not start. From ${cluster.logFile}:\n${lastLines(output)}`);
    }
    await sleep(200, undefined, { signal });
  }
}

async function attempt(options: Launch, port: number): Promise<Postmaster | undefined> {
  const { cluster, bin, signal } = options;
  const settings = Object.entries({
    cluster_name: cluster.name,
    listen_addresses: HOST,
    port,
    unix_socket_directories: '',
    max_connections: options.maxConnections,
    fsync: 'on',
    synchronous_commit: 'on',
    // A failed statement and its details may quote a secret.
    log_min_error_statement: 'panic',
    log_error_verbosity: 'terse',
    log_checkpoints: 'off',
    // By this, a server that has only the URL finds the disk that it should watch.
    'bluffhouse.data_folder': cluster.data,
  }).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const child = cluster.spawn(join(bin, 'postgres'), (home) => ['-D', join(home, 'data'), ...settings]);
  await once(child, 'spawn');

  const stopWithUs = (): boolean => child.kill('SIGINT');
  process.once('exit', stopWithUs);
  const exited = once(child, 'exit').finally(() => process.off('exit', stopWithUs));
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  const stop = (): Promise<void> => shutDown(Number(child.pid), isRunning);

  // No time limit: recovery after a crash takes as long as it takes.
  while (isRunning() && !signal?.aborted) {
    const { pid, ready } = await readPidFile(cluster);
    if (ready && pid === child.pid) return { port, exited, stop };
    await sleep(20);
  }
  await stop();
  return undefined;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
