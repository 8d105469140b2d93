import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const HEARTBEAT_MS = 1_000;
const SILENCE_MS = 15_000;

/**
 * Runs `work` while no other process does. Each claimant writes a file named for its process and then looks for
 * rivals, so of two that arrive together at least one sees the other and steps back.
 * @type {<T>(folder: string, work: () => Promise<T>, onWait: () => void) => Promise<T>}
 */
export async function exclusively(folder, work, onWait) {
  mkdirSync(folder, { recursive: true });
  const mine = String(process.pid);
  const claim = () => writeFileSync(join(folder, mine), String(Date.now()));
  const withdraw = () => rmSync(join(folder, mine), { force: true });

  for (let tries = 1; ; tries++) {
    claim();
    if (!readdirSync(folder).some((name) => name !== mine && isLive(folder, name))) break;
    withdraw();
    if (tries === 5) onWait();
    await sleep(100 + Math.random() * 200);
  }
  const heartbeat = setInterval(claim, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    withdraw();
  }
}

/**
 * The heartbeat tells a live claimant from a new process that was given a dead one's id.
 * @type {(folder: string, name: string) => boolean}
 */
function isLive(folder, name) {
  const file = join(folder, name);
  const beat = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (beat === undefined) return false;
  if (exists(Number(name)) && Date.now() - beat < SILENCE_MS) return true;
  rmSync(file, { force: true });
  return false;
}

/** @param {number} pid */
function exists(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'EPERM';
  }
}
