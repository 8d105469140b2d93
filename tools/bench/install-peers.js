import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { install, isInstalled } from '../setup/install.js';

const PEERS = join(import.meta.dirname, 'peers');

export async function installPeers() {
  if (isInstalled(PEERS)) return;
  console.log('Installing the peers…');
  await install(PEERS, ([program, ...args]) => execFileSync(program, args, { cwd: PEERS, stdio: 'inherit' }));
}
