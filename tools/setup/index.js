// Everything under tools/setup runs before anything is installed, so it imports only from Node.
import { fork } from 'node:child_process';
import { once } from 'node:events';

const OLDEST_NODE = '20.19.0';

/** The projects of each target, as Nx's flags. Nx adds those that they depend on. */
export const TARGETS = {
  all: [],
  server: ['--exclude=@bluffhouse/web'],
  product: ['--projects=@bluffhouse/cli,@bluffhouse/web'],
  checks: ['--projects=@bluffhouse/checks'],
};

/**
 * Installs and builds whatever of a target is stale. A failure ends this process.
 * @param {keyof typeof TARGETS} target
 * @param {{ stdout?: 'inherit' | NodeJS.WriteStream }} [options]
 */
export async function setUp(target, { stdout = 'inherit' } = {}) {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    console.error(`Bluffhouse needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  const worker = fork(new URL('worker.js', import.meta.url), TARGETS[target], {
    detached: true,
    execArgv: [],
    stdio: ['inherit', stdout, 'inherit', 'ipc'],
  });
  const [status] = await once(worker, 'exit');
  if (status === 0) return;
  try {
    process.kill(-Number(worker.pid), 'SIGKILL');
  } catch {
    // The worker left nothing running.
  }
  process.exit(1);
}
