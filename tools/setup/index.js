// Everything under tools/setup runs before anything is installed, so it imports only from Node.
import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { ROOT, TOOL_ENV } from './workspace.js';

const OLDEST_NODE = '20.19.0';

/** Installs and builds whatever of a target in steps.js is stale. A failure ends this process. */
export async function setUp(target, { stdout = 'inherit' } = {}) {
  if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    console.error(`Bluffhouse needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.`);
    process.exit(1);
  }
  const stdio = ['inherit', stdout, 'inherit', 'ipc'];
  const worker = fork(new URL('worker.js', import.meta.url), [target], { detached: true, execArgv: [], stdio });
  const [status] = await once(worker, 'exit');
  if (status === 0) return;
  try {
    process.kill(-worker.pid, 'SIGKILL');
  } catch {
    // The worker left nothing running.
  }
  process.exit(1);
}

/** Runs an installed tool on this terminal, and tells whether it succeeded. */
export async function runTool(args, { env, stdout = 'inherit' } = {}) {
  const stdio = ['inherit', stdout, 'inherit'];
  const child = spawn(process.execPath, args, { cwd: ROOT, env: { ...TOOL_ENV, ...env }, stdio });
  const stopWithUs = () => {
    child.kill('SIGINT');
    process.exit(143);
  };
  process.once('SIGTERM', stopWithUs);
  const [status] = await once(child, 'exit');
  process.off('SIGTERM', stopWithUs);
  return status === 0;
}
