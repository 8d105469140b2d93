// Runs the built `bluffhouse` command as a user would, for the tests, the load benchmark and the fault run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT, Run } from './run.js';

export const BLUFFHOUSE_SCRIPT = join(ROOT, 'apps/cli/bin/bluffhouse.js');
export const BLUFFHOUSE = [process.execPath, BLUFFHOUSE_SCRIPT];

/** A temporary data folder, and every run of the command on it. */
export class Installation {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'bluffhouse-data-'));
  private readonly runs: Run[] = [];
  private readonly isAttached: boolean;

  /** An attached one is for a tool: its runs share our process group, and it is removed when this process exits. */
  constructor({ isAttached = false } = {}) {
    this.isAttached = isAttached;
    if (!isAttached) return;
    process.once('exit', () => {
      for (const run of this.runs) run.signal('SIGKILL');
      this.removeFolder();
    });
  }

  /** Starts on a free port. Of the caller's environment it passes on only what finds programs. */
  run(settings: NodeJS.ProcessEnv = {}, command = [...BLUFFHOUSE, 'start']): Run {
    const { PATH, HOME, TMPDIR, PG_BIN, XDG_CACHE_HOME } = process.env;
    const defaults = { PORT: '0', DATA_DIR: this.dataDir, RATE_LIMITS: 'off' };
    const env = { PATH, HOME, TMPDIR, PG_BIN, XDG_CACHE_HOME, ...defaults, ...settings };
    const run = new Run(command, env, { isAttached: this.isAttached });
    this.runs.push(run);
    return run;
  }

  async remove(): Promise<void> {
    await Promise.all(this.runs.map((run) => run.stop()));
    this.removeFolder();
  }

  private removeFolder(): void {
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
