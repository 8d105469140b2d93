// Installs, and builds the projects that its flags choose. It leads a process group, which ends as a whole if the
// command that wanted it does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { install, isInstalled } from './install.js';
import { exclusively } from './lock.js';
import { CACHE, ROOT, TOOL_ENV } from './workspace.js';

const NX_BUILD = ['node_modules/.bin/nx', 'run-many', '--targets=build', '--output-style=stream', '--nx-bail'];
// Nx follows the name with a note if it takes the task from its cache.
const COMPILING = /^> nx run @bluffhouse\/(\S+):compile\s*$/;

/** One line of progress, which is shown only if there turns out to be work. */
class Progress {
  began = Date.now();
  isShown = false;

  /** @param {string} text */
  add(text) {
    process.stdout.write(text);
    this.isShown = true;
  }

  /** @param {boolean} succeeded */
  end(succeeded) {
    const seconds = Math.ceil((Date.now() - this.began) / 1000);
    if (this.isShown) console.log(succeeded ? `… done in ${seconds} s` : '… failed');
  }
}

/**
 * Shows what the command printed only if it fails.
 * @param {string[]} command
 * @param {Progress} progress
 * @param {(line: string) => void} [onLine]
 */
async function run([program = '', ...args], progress, onLine) {
  const env = { ...TOOL_ENV, FORCE_COLOR: '0', NX_SKIP_LOG_GROUPING: 'true' };
  const child = spawn(program, args, { cwd: ROOT, env, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      onLine?.(line);
      if (line.trim() && !line.startsWith('> ')) output += `\n${line}`;
    });
  }
  const [status] = await once(child, 'close');
  progress.end(status === 0);
  if (status !== 0) throw new Error(output);
}

async function installPackages() {
  const progress = new Progress();
  progress.add('Installing packages');
  await install(ROOT, (command) => run(command, progress));
}

async function build() {
  if (!isInstalled(ROOT)) await installPackages();
  const progress = new Progress();
  await run([process.execPath, ...NX_BUILD, ...process.argv.slice(2)], progress, (line) => {
    const project = COMPILING.exec(line)?.[1];
    if (project) progress.add(progress.isShown ? `, ${project}` : `Building ${project}`);
  });
}

process.once('disconnect', () => process.kill(0, 'SIGKILL'));
process.channel?.unref();
try {
  await exclusively(join(CACHE, 'lock'), build, () => console.log('Waiting for another build in this folder…'));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
