import { postgresPid, startTemporaryPostgres } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { createDatabase } from '../shared/databases.js';
import { familyCpuUs } from './usage.js';

export interface SharedPostgres {
  readonly version: string;
  readonly fsync: string;
  freshDatabase(): Promise<string>;
  /** So that no run pays for writing out the one before it. */
  settle(): Promise<unknown>;
  cpuUs(): number;
  stop(): Promise<void>;
}

/** A throwaway Postgres with the product's own settings, `fsync` included, which every contender shares. */
export async function startPostgres(): Promise<SharedPostgres> {
  const temporary = await startTemporaryPostgres();
  const sql = postgres(temporary.url, { max: 1, onnotice() {} });
  const pid = postgresPid(temporary.dataDir);
  const [{ version, fsync }] = await sql<[{ version: string; fsync: string }]>`
    select current_setting('server_version') as version, current_setting('fsync') as fsync`;
  let databases = 0;
  return {
    version,
    fsync,
    freshDatabase: () => createDatabase(temporary.url, `bench_${++databases}`),
    settle: () => sql`checkpoint`,
    cpuUs: () => familyCpuUs(pid),
    async stop() {
      await sql.end();
      await temporary.stop();
    },
  };
}
