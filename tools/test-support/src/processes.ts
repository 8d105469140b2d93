import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every process that still runs. One that has ended but is not yet reaped does not count. */
function running(): { pid: number; parent: number }[] {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export const isRunning = (pid: number): boolean => running().some((other) => other.pid === pid);

/** A process and all that descend from it, parents first. */
export function family(pid: number, all = running()): number[] {
  return [pid, ...all.filter(({ parent }) => parent === pid).flatMap((child) => family(child.pid, all))];
}

export function killNow(pids: number[]): void {
  for (const pid of pids) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It went down with its parent.
    }
  }
}

export const postgresPidFile = (dataDir: string): string => join(dataDir, 'postgres/data/postmaster.pid');
export const postgresPid = (dataDir: string): number => parseInt(readFileSync(postgresPidFile(dataDir), 'utf8'));
