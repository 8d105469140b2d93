import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs an installed tool on this terminal, and tells whether it succeeded. */
export async function runTool([name, ...args]: string[], env: NodeJS.ProcessEnv = {}): Promise<boolean> {
  const options = { env: { ...process.env, ...env }, stdio: 'inherit' } as const;
  const child = spawn(process.execPath, [`node_modules/.bin/${name}`, ...args], options);
  const stopWithUs = (): void => {
    child.kill('SIGINT');
    process.exit(143);
  };
  process.once('SIGTERM', stopWithUs);
  await once(child, 'exit');
  process.off('SIGTERM', stopWithUs);
  return child.exitCode === 0;
}

/** Runs Nx targets on every project. It builds nothing: that was done before, while this checkout's lock was held. */
export function runTargets(targets: string[], flags: string[], env?: NodeJS.ProcessEnv): Promise<boolean> {
  return runTool(['nx', 'run-many', `--targets=${targets.join()}`, '--exclude-task-dependencies', ...flags], env);
}
