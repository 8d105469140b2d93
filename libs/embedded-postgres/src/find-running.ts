import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Cluster } from './cluster.js';
import { isClusterProcess, readPidFile } from './leftovers.js';
import { urlOf } from './postmaster.js';

export const hasDatabase = (dataDir: string): boolean => existsSync(new Cluster(resolve(dataDir), undefined).data);

/** The address of the Postgres that a server is running on this data folder, if one is. */
export async function findRunningPostgres(dataDir: string): Promise<string | undefined> {
  const cluster = new Cluster(resolve(dataDir), undefined);
  const { pid, port, ready } = await readPidFile(cluster);
  return ready && isClusterProcess(cluster, pid) ? urlOf(await cluster.password(), port) : undefined;
}
