import { type ChildProcess, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { family, killNow } from './processes.js';
import { PATIENCE_MS } from './waiting.js';

export const ROOT = join(fileURLToPath(import.meta.url), '../../../..');

const ANNOUNCEMENT = /Bluffhouse is running at (\S+)$/;
const STREAMS = ['stdout', 'stderr'] as const;

type LineListener = (line: string, stream: (typeof STREAMS)[number]) => void;

/** One run of the command. */
export class Run {
  /** All that it has printed so far, on both streams. */
  output = '';
  /** Its exit code, or the signal that killed it. */
  readonly exited: Promise<number | string>;
  readonly pid: number;
  private readonly child: ChildProcess;
  private readonly announced: Promise<string>;
  private readonly listeners: LineListener[] = [];

  /** Unless it is attached to our process group, it leads one, as it would in a terminal. */
  constructor([program = '', ...args]: readonly string[], env: NodeJS.ProcessEnv, { isAttached = false } = {}) {
    const child = spawn(program, args, { cwd: ROOT, env, detached: !isAttached, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    this.pid = child.pid as number;
    for (const stream of STREAMS) {
      const input = child[stream].setEncoding('utf8').on('data', (text: string) => (this.output += text));
      createInterface({ input }).on('line', (line) => this.listeners.forEach((listener) => listener(line, stream)));
    }
    this.exited = new Promise((resolve) => child.once('close', (code, signal) => resolve(code ?? `${signal}`)));
    this.announced = new Promise((resolve) =>
      this.onLine((line) => {
        const url = ANNOUNCEMENT.exec(line)?.[1];
        if (url) resolve(url);
      }),
    );
  }

  get hasEnded(): boolean {
    return this.child.exitCode !== null || this.child.signalCode !== null;
  }

  onLine(listener: LineListener): void {
    this.listeners.push(listener);
  }

  /** Waits for the address that it prints once it is ready. It does not poll, since a benchmark times this. */
  async address(patienceMs = PATIENCE_MS): Promise<string> {
    const timeUp = sleep(patienceMs, undefined, { ref: false });
    const url = await Promise.race([this.announced, this.exited.then(() => undefined), timeUp]);
    if (this.hasEnded) throw new Error(`Bluffhouse ended, saying:\n${this.output}`);
    if (!url) throw new Error(`Gave up waiting for the address. Bluffhouse said:\n${this.output}`);
    return url;
  }

  /** Does nothing once it has ended. */
  signal(name: NodeJS.Signals): void {
    this.child.kill(name);
  }

  pressCtrlC(): void {
    process.kill(-this.pid, 'SIGINT');
  }

  async stop(): Promise<void> {
    if (this.hasEnded) return;
    this.signal('SIGTERM');
    const force = setTimeout(() => killNow(family(this.pid)), 20_000);
    await this.exited;
    clearTimeout(force);
  }
}
