import { setUp } from './index.js';
import { ROOT, TOOL_ENV } from './workspace.js';

/**
 * Builds a target, and then runs one of the commands of tools/checks in the tools' environment.
 * @param {'lint' | 'test' | 'typecheck'} command
 * @param {'all' | 'server'} target
 */
export async function launchCheck(command, target) {
  await setUp(target);
  process.chdir(ROOT);
  process.env = { ...TOOL_ENV, TEST_BUILT: target };
  const checks = await import(new URL('../checks/dist/index.js', import.meta.url).href);
  process.exitCode = (await checks[command](process.argv.slice(2))) ? 0 : 1;
}
