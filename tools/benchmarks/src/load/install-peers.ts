import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '@bluffhouse/test-support';

const PEERS = join(ROOT, 'tools/benchmarks/peers');

/** The installer of the whole project. It is JavaScript, since it runs before anything is compiled. */
interface Installer {
  readonly isInstalled: (folder: string) => boolean;
  readonly install: (folder: string, run: (command: [string, ...string[]]) => unknown) => Promise<void>;
}

/** Where a script of ./peers can be run from, after `installPeers`. */
export const peerScript = (name: string): URL => pathToFileURL(join(PEERS, `dist/${name}.js`));

export async function installPeers(): Promise<void> {
  // Node finds a package only from a script at or below the folder that it is installed in.
  cpSync(join(import.meta.dirname, 'peers'), join(PEERS, 'dist'), { recursive: true });
  const { install, isInstalled } = (await import(
    pathToFileURL(join(ROOT, 'tools/setup/install.js')).href
  )) as Installer;
  if (isInstalled(PEERS)) return;
  console.log('Installing the peers…');
  await install(PEERS, ([program, ...args]) => execFileSync(program, args, { cwd: PEERS, stdio: 'inherit' }));
}
