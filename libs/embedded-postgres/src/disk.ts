import { statfs } from 'node:fs/promises';
import { EmbeddedPostgresError, errorCode, reasonOf } from './errors.js';

/** With less than this, Postgres may start and then fail every connection, and cannot even write down why. */
const NO_ROOM_BYTES = 1024 * 1024;
const NO_SPACE = 'No space left on device';

async function hasNoRoom(folder: string): Promise<boolean> {
  const disk = await statfs(folder).catch(() => undefined);
  return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < NO_ROOM_BYTES;
}

export async function requireRoom(folder: string): Promise<void> {
  if (await hasNoRoom(folder)) throw new EmbeddedPostgresError(NO_SPACE);
}

/** Words for a start that failed for lack of space, or undefined if it failed for another reason. */
export async function explainFullDisk(error: unknown, folder: string): Promise<EmbeddedPostgresError | undefined> {
  if (!(error instanceof EmbeddedPostgresError) && !(error as NodeJS.ErrnoException).syscall) return undefined;
  const saysSo = errorCode(error) === 'ENOSPC' || reasonOf(error).includes(NO_SPACE);
  if (!saysSo && !(await hasNoRoom(folder))) return undefined;
  return new EmbeddedPostgresError(
    `The disk that holds ${folder} is full. Nothing is lost: free some space, and start again. ` +
      'Delete nothing inside that folder, since Postgres needs all of it.',
    { cause: error },
  );
}
