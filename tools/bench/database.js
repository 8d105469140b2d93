import { readFile } from 'node:fs/promises';
import postgres from 'postgres';
import { startTemporaryPostgres } from '../temporary.js';
import { familyCpuUs } from './processes.js';

/** A throwaway Postgres with the product's own settings, `fsync` included, which every contender shares. */
export async function startPostgres() {
  const { url, pidFile, stop } = await startTemporaryPostgres();
  const sql = postgres(url, { max: 1, onnotice() {} });
  const [pid] = (await readFile(pidFile, 'utf8')).split('\n');
  const [{ version, fsync }] = await sql`
    select current_setting('server_version') as version, current_setting('fsync') as fsync`;
  let databases = 0;
  return {
    version,
    fsync,
    async freshDatabase() {
      await sql.unsafe(`create database bench_${++databases}`);
      return new URL(`/bench_${databases}`, url).href;
    },
    /** So that no run pays for writing out the one before it. */
    settle: () => sql`checkpoint`,
    cpuUs: () => familyCpuUs(pid),
    async stop() {
      await sql.end();
      await stop();
    },
  };
}
