import { adoptLog, rebuildProjections, type ProjectionStatus } from '@bluffhouse/server';
import type { Invocation } from './commands.js';
import { interruptible, visit } from './installation.js';
import { PlainError, UsageError } from './problems.js';
import { percent, plural, report, showProgress } from './progress.js';

/** Prints how each read model's rebuild goes, and remembers those that fail. */
export class RebuildReport {
  private readonly stopped: string[] = [];

  readonly onProgress = ({ name, applied, progress, failure }: ProjectionStatus, isLast: boolean): void => {
    const events = plural(applied, 'event');
    if (failure) {
      const { type, revision, stream, error } = failure;
      this.stopped.push(name);
      report(`${name}: stopped after ${events}, at ${type} (revision ${revision} of ${stream}): ${error}`);
    } else if (isLast) {
      report(`${name}: rebuilt from ${events}`);
    } else {
      showProgress(() => `${name}: ${events}${progress === null ? '' : ` (${percent(progress)})`}`);
    }
  };

  requireSuccess(): void {
    if (this.stopped.length > 0) throw new PlainError(`Stopped at a bad event: ${this.stopped.join(', ')}.`);
  }
}

export async function rebuild({ operands: [name], flags, env }: Invocation): Promise<void> {
  const adopts = flags.has('adopt-log');
  if (adopts && name !== undefined)
    throw new UsageError('--adopt-log rebuilds every read model, so it takes no name.', 'rebuild');
  const rebuilding = new RebuildReport();
  const outcome = adopts ? 'Run this again to finish.' : 'A rebuild that had begun goes on when a server runs.';
  await interruptible(outcome, (signal) => {
    const request = { name, signal, onProgress: rebuilding.onProgress };
    return visit({ env, signal }, (settings) => (adopts ? adoptLog : rebuildProjections)(settings, request));
  });
  rebuilding.requireSuccess();
}
