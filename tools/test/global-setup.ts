import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ensureBuilt } from './build';

export default async function startTestPostgres({ rootDir }: { rootDir: string }) {
  // The server's worker threads run its built modules.
  ensureBuilt(rootDir, 'server');
  const child = fork(join(rootDir, 'tools/checks/dist/postgres-process.js'), { detached: true, execArgv: [] });
  const exited = once(child, 'exit');
  const [ready] = await Promise.race([once(child, 'message'), exited]);
  if (!ready?.server) throw new Error('The Postgres for the tests did not start.');
  process.env.TEST_POSTGRES = ready.server;
  process.env.TEST_TEMPLATE = ready.template;
  (globalThis as any).stopTestPostgres = async () => {
    if (child.connected) child.disconnect();
    await exited;
  };
}
