import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export default async function startTestPostgres({ rootDir }: { rootDir: string }) {
  execFileSync(process.execPath, [join(rootDir, 'tools/build.js'), 'storage'], { stdio: 'inherit' });
  if (process.env.TEST_DATABASE_URL) return;

  const child = fork(join(rootDir, 'tools/test/postgres-process.js'), { detached: true, execArgv: [] });
  const exited = once(child, 'exit');
  const [url] = await Promise.race([once(child, 'message'), exited]);
  if (typeof url !== 'string') throw new Error('The Postgres for the tests did not start.');
  process.env.TEST_DATABASE_URL = url;
  (globalThis as any).stopTestPostgres = async () => {
    delete process.env.TEST_DATABASE_URL;
    if (child.connected) child.disconnect();
    await exited;
  };
}
