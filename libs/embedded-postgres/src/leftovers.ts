import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Cluster } from './cluster.js';
import { EmbeddedPostgresError, errorCode } from './errors.js';

const SHUTDOWN_MS = 20_000;

const pidFile = (cluster: Cluster): string => join(cluster.data, 'postmaster.pid');

/** What Postgres records of itself while it runs. */
export async function readPidFile(cluster: Cluster): Promise<{ pid: number; port: number; ready: boolean }> {
  const lines = (await readFile(pidFile(cluster), 'utf8').catch(() => '')).split('\n');
  return { pid: Number(lines[0]), port: Number(lines[3]), ready: lines[7]?.trim() === 'ready' };
}

export const isClusterProcess = (cluster: Cluster, pid: number): boolean =>
  commandLine(pid).includes(`cluster_name=${cluster.name}`);

/**
 * Clears what a killed server left behind: a Postgres that still runs, or only its pid file. The caller holds the
 * folder's lock. The recorded id may be another program's by now, so it is signalled only if its arguments name us.
 */
export async function clearLeftovers(cluster: Cluster): Promise<void> {
  const { pid } = await readPidFile(cluster);
  const isOurs = (): boolean => isClusterProcess(cluster, pid);
  if (isOurs()) await shutDown(pid, isOurs);
  const command = commandLine(pid);
  if (/^\S*postgres /.test(command) && command.includes(cluster.data)) {
    throw new EmbeddedPostgresError(`Another Postgres (process ${pid}) is using ${cluster.data}. Stop it first.`);
  }
  await rm(pidFile(cluster), { force: true });
}

/** Asks for a fast shutdown, and then for an immediate one. Neither loses a commit. */
export async function shutDown(pid: number, isRunning: () => boolean): Promise<void> {
  for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
    try {
      if (isRunning()) process.kill(pid, signal);
    } catch (error) {
      if (errorCode(error) !== 'ESRCH') throw error;
    }
    const deadline = Date.now() + SHUTDOWN_MS;
    while (isRunning() && Date.now() < deadline) await sleep(20);
    if (!isRunning()) return;
  }
  throw new EmbeddedPostgresError(`Postgres (process ${pid}) does not stop when asked.`);
}

/** Empty if there is no such process, or if it has ended and is only waiting to be reaped. */
function commandLine(pid: number): string {
  if (!(pid > 0)) return '';
  if (!existsSync('/proc/self')) {
    return spawnSync('ps', ['-ww', '-o', 'args=', '-p', String(pid)], { encoding: 'utf8' }).stdout;
  }
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
  } catch {
    return '';
  }
}
