import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EmbeddedPostgresError, errorCode } from './errors.js';

export type Unlock = () => Promise<void>;

// Long enough for a server that is shutting down to finish, and for two that start together to take turns.
const PATIENCE_MS = 5_000;

/**
 * Takes a data folder for this process alone. Each claimant listens on a socket in the folder and then calls the
 * others: one that answers is alive. Unlike a file with a process id, this survives `kill -9` and reused ids.
 */
export async function lockFolder(dataDir: string, signal?: AbortSignal): Promise<Unlock> {
  const folder = join(dataDir, 'lock');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A socket's address holds only about 100 bytes, so a deep folder is reached through a short link.
  const scratch = await mkdtemp(join(tmpdir(), 'bh-'));
  try {
    const shortcut = join(scratch, 'l');
    await symlink(folder, shortcut);
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const unlock = await claim(folder, shortcut);
      if (unlock) return unlock;
      await sleep(50 + Math.random() * 150, undefined, { signal });
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  throw new EmbeddedPostgresError(
    `Another Bluffhouse server is using the data folder ${dataDir}. Stop it first, or set DATA_DIR to another folder.`,
  );
}

async function claim(folder: string, shortcut: string): Promise<Unlock | undefined> {
  const mine = randomBytes(6).toString('hex');
  const server = createServer((socket) => socket.destroy()).unref();
  await once(server.listen(join(shortcut, mine)), 'listening');
  const unlock: Unlock = async () => {
    await rm(join(folder, mine), { force: true });
    server.close();
  };

  const names = await readdir(folder);
  let alone = names.includes(mine);
  for (const name of names.filter((other) => other !== mine)) {
    if (await answers(join(shortcut, name))) alone = false;
    else await rm(join(folder, name), { force: true });
  }
  if (alone) return unlock;
  await unlock();
  return undefined;
}

async function answers(address: string): Promise<boolean> {
  const socket = connect(address);
  try {
    await once(socket, 'connect');
    return true;
  } catch (error) {
    return !['ECONNREFUSED', 'ENOENT', 'ENOTSOCK'].includes(String(errorCode(error)));
  } finally {
    socket.destroy();
  }
}
