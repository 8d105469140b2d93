import { constants, type Stats } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { backUp, type Contents } from '@bluffhouse/server';
import type { Invocation } from './commands.js';
import { interruptible, visit } from './installation.js';
import { PlainError, UsageError, blameFile } from './problems.js';
import { inWords, report, showProgress } from './progress.js';
import { RELEASE } from './release.js';

/** Looks before Postgres is started, so that a wrong path fails at once. */
async function checkTarget(path: string, mayReplace: boolean): Promise<void> {
  await access(dirname(path), constants.W_OK);
  const found: Stats | null = await stat(path).catch(() => null);
  if (found ? !found.isFile() : path.endsWith('/')) {
    throw new PlainError(`${path} is not a file. Give the backup a name, such as games.backup.gz.`);
  }
  if (found && found.size > 0 && !mayReplace)
    throw new PlainError(`${path} exists. Choose another name, or add --force.`);
}

export async function backup({ operands: [path = ''], flags, env }: Invocation): Promise<void> {
  if (path === '' || path === '-') throw new UsageError('"backup" needs the name of a file to write.', 'backup');
  await checkTarget(path, flags.has('force')).catch(blameFile('write', path));
  const onProgress = (soFar: Contents): void => showProgress(() => `Backing up: ${inWords(soFar)}`);
  const contents = await interruptible('No backup was written.', (signal) =>
    visit({ env, signal }, (settings) =>
      backUp(settings, { path, release: RELEASE, signal, onProgress }).catch(blameFile('write', path)),
    ),
  );
  report(`Backed up ${inWords(contents)} to ${path}`);
}
