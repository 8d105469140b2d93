// Runs the built `bluffhouse` command as a user would, for the process tests and the browser tests.
import { type ChildProcess, spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { family, killNow, until } from './processes.js';

export const ROOT = join(fileURLToPath(import.meta.url), '../../../..');
export const BLUFFHOUSE = [process.execPath, join(ROOT, 'apps/cli/bin/bluffhouse.js')];

/** One run of the command. */
export class Run {
  /** All that it has printed so far, on both streams. */
  output = '';
  /** Its exit code, or the signal that killed it. */
  readonly exited: Promise<number | string>;
  readonly pid: number;
  private readonly child: ChildProcess;

  constructor([program = '', ...args]: string[], env: NodeJS.ProcessEnv) {
    // It leads a process group, as it would in a terminal.
    this.child = spawn(program, args, { cwd: ROOT, env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
    this.pid = this.child.pid as number;
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text: string) => (this.output += text));
    }
    this.exited = new Promise((resolve) => this.child.once('close', (code, signal) => resolve(code ?? `${signal}`)));
  }

  get hasEnded(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  /** Waits for the address that it prints once it is ready. */
  address(): Promise<string> {
    return until('the address', () => {
      if (this.hasEnded) throw new Error(`Bluffhouse ended, saying:\n${this.output}`);
      return /Bluffhouse is running at (\S+)\n/.exec(this.output)?.[1];
    });
  }

  pressCtrlC(): void {
    process.kill(-this.pid, 'SIGINT');
  }

  async stop(): Promise<void> {
    if (this.hasEnded) return;
    this.child.kill('SIGTERM');
    const force = setTimeout(() => killNow(family(this.pid)), 20_000);
    await this.exited;
    clearTimeout(force);
  }
}

/** A temporary data folder, and every run of the command on it. */
export class Installation {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'bluffhouse-data-'));
  private readonly runs: Run[] = [];

  /** Starts on a free port. Of the caller's environment it passes on only what finds programs. */
  run(settings: Record<string, string> = {}, command = [...BLUFFHOUSE, 'start']): Run {
    const { PATH, HOME, TMPDIR, PG_BIN, XDG_CACHE_HOME } = process.env;
    const defaults = { PORT: '0', DATA_DIR: this.dataDir, RATE_LIMITS: 'off' };
    const run = new Run(command, { PATH, HOME, TMPDIR, PG_BIN, XDG_CACHE_HOME, ...defaults, ...settings });
    this.runs.push(run);
    return run;
  }

  async remove(): Promise<void> {
    await Promise.all(this.runs.map((run) => run.stop()));
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
