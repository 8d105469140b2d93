// Installs and builds one target. It leads a process group, which ends as a whole if the command that wanted it does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { install, isInstalled } from './install.js';
import { exclusively } from './lock.js';
import { refresh } from './stamps.js';
import { TARGETS } from './steps.js';
import { CACHE, ROOT, TOOL_ENV } from './workspace.js';

/** Shows a line for the step, and what the step printed only if it fails. */
async function run(title, [program, ...args], env) {
  const began = Date.now();
  process.stdout.write(`${title}… `);
  const child = spawn(program, args, { cwd: ROOT, env: { ...TOOL_ENV, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => output.push(chunk));
  const [status] = await once(child, 'close');
  console.log(status === 0 ? `done in ${Math.ceil((Date.now() - began) / 1000)} s` : 'failed');
  if (status !== 0) throw new Error(`\n${Buffer.concat(output)}`);
}

async function build(steps) {
  if (!isInstalled(ROOT)) await install(ROOT, (command) => run('Installing packages', command));
  for (const { title, command, env, parts } of steps) await refresh(ROOT, parts, () => run(title, command, env));
}

process.once('disconnect', () => process.kill(0, 'SIGKILL'));
process.channel.unref();
try {
  const onWait = () => console.log('Waiting for another build in this folder…');
  await exclusively(join(CACHE, 'lock'), () => build(TARGETS[process.argv[2]]), onWait);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
