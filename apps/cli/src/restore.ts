import { checkBackup, restore as restoreInto } from '@bluffhouse/server';
import type { Invocation } from './commands.js';
import { interruptible, visit } from './installation.js';
import { blameFile } from './problems.js';
import { inWords, percent, report, showProgress } from './progress.js';
import { RebuildReport } from './rebuild.js';
import { RELEASE } from './release.js';

const onCheck = (progress: number): void => showProgress(() => `Checking the backup: ${percent(progress)}`);

const onProgress = (what: string, done: number, all: number): void =>
  showProgress(
    () => `Restoring ${what}: ${done.toLocaleString('en')} of ${all.toLocaleString('en')} (${percent(done / all)})`,
  );

export async function restore({ operands: [path = ''], flags, env }: Invocation): Promise<void> {
  // The whole file is read before a data folder is so much as made.
  const backup = await interruptible('Nothing was written.', (signal) =>
    checkBackup({ path, release: RELEASE, signal, onProgress: onCheck }).catch(blameFile('read', path)),
  );
  const { header, contents, reader } = backup;
  const rebuilding = new RebuildReport();
  try {
    report(`${path} is whole: ${inWords(contents)}, backed up at ${header.createdAt} by Bluffhouse ${header.release}.`);
    if (flags.has('check')) return;
    await interruptible('Run the same restore again to finish it.', (signal) =>
      visit({ env, signal, mayBeNew: true }, (settings) =>
        restoreInto(settings, backup, { signal, onProgress, onRebuild: rebuilding.onProgress }),
      ),
    );
  } finally {
    await reader.close();
  }
  report('Restored. Start the server with the same settings.');
  rebuilding.requireSuccess();
}
