// Without its daemon, Nx restores a cached output by deleting it and copying it back, even if nothing has changed. That
// would pull files from under a running server or test. So Nx is given a copy to cache, and only what differs from
// the copy is ever touched.
//
//   output.js make <folder,…> <command>   runs the command on empty folders, and copies them
//   output.js place <folder,…>            makes the folders the same as their copies
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** @type {(folder: string) => string} */
const copyOf = (folder) => join('.cache/built', folder);

/** @type {(from: string, to: string) => void} */
function mirror(from, to) {
  const present = statSync(to, { throwIfNoEntry: false });
  const isFolder = statSync(from).isDirectory();
  if (present && present.isDirectory() !== isFolder) rmSync(to, { recursive: true });
  if (!isFolder) {
    if (!present?.isFile() || !readFileSync(from).equals(readFileSync(to))) copyFileSync(from, to);
    return;
  }
  mkdirSync(to, { recursive: true });
  const names = readdirSync(from);
  for (const name of readdirSync(to)) if (!names.includes(name)) rmSync(join(to, name), { recursive: true });
  for (const name of names) mirror(join(from, name), join(to, name));
}

/** @type {(folders: string[], command: string) => Promise<void>} */
async function make(folders, command) {
  // Nx gives a task a process group of its own, which would outlive a killed Nx and write into the next build.
  const nx = process.ppid;
  setInterval(() => process.ppid === nx || process.kill(0, 'SIGKILL'), 50).unref();

  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
  const [status] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  if (status !== 0) process.exit(1);
  for (const folder of folders) mirror(folder, copyOf(folder));
}

const [verb, list = '', command = ''] = process.argv.slice(2);
const folders = list.split(',');
if (verb === 'make') await make(folders, command);
else for (const folder of folders) mirror(copyOf(folder), folder);
