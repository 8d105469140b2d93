import { statfs } from 'node:fs/promises';
import { EmbeddedPostgresError, errorCode, reasonOf } from './errors.js';

/** On a disk with less than this, Postgres may not even have been able to write down why it failed. */
const NO_ROOM_BYTES = 1024 * 1024;

async function hasNoRoom(folder: string): Promise<boolean> {
  const disk = await statfs(folder).catch(() => undefined);
  return disk !== undefined && disk.blocks > 0 && disk.bavail * disk.bsize < NO_ROOM_BYTES;
}

/** Words for a start that failed for lack of space, or undefined if it failed for another reason. */
export async function explainFullDisk(error: unknown, folder: string): Promise<EmbeddedPostgresError | undefined> {
  if (!(error instanceof EmbeddedPostgresError) && !(error as NodeJS.ErrnoException).syscall) return undefined;
  const saysSo = errorCode(error) === 'ENOSPC' || reasonOf(error).includes('No space left on device');
  if (!saysSo && !(await hasNoRoom(folder))) return undefined;
  return new EmbeddedPostgresError(
    `The disk that holds ${folder} is full. Nothing is lost: free some space, and start again. ` +
      'Delete nothing inside that folder, since Postgres needs all of it.',
    { cause: error },
  );
}
