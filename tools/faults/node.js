import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { comesTrue } from './waiting.js';

const BLUFFHOUSE = fileURLToPath(new URL('../../apps/cli/bin/bluffhouse.js', import.meta.url));
const ERROR_LEVEL = '"level":"error"';
const EXPECTED_ERROR = 'Storage cannot be reached';

export const spawnBluffhouse = (command, env) =>
  spawn(process.execPath, [BLUFFHOUSE, command], { env: { PATH: process.env.PATH, ...env } });

/** A server process, which gets a new free port at each start. */
export class Node {
  url;
  hasLoggedOutage = false;
  #child;

  /** `links` are its proxies to Postgres and to the store, which may be one and the same. */
  constructor(name, env, links, mishaps) {
    Object.assign(this, { name, env, links, mishaps });
  }

  async start() {
    const child = (this.#child = spawnBluffhouse('start', this.env));
    let url;
    const lastLines = [];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        url ??= /^Bluffhouse is running at (\S+)/.exec(line)?.[1];
        if (lastLines.push(line) > 20) lastLines.shift();
        if (!line.includes(ERROR_LEVEL)) return;
        if (line.includes(EXPECTED_ERROR)) this.hasLoggedOutage = true;
        else this.mishaps.push(`${this.name}: ${line}`);
      });
    }
    child.once('close', (code, signal) => {
      if (child === this.#child) this.mishaps.push(`${this.name} crashed (${code ?? signal}): ${lastLines.join('\n')}`);
    });
    await comesTrue(() => url ?? !this.isRunning);
    if (!url) throw new Error(`Node ${this.name} did not start:\n${lastLines.join('\n')}`);
    this.url = url.replace('localhost', '127.0.0.1');
  }

  get isRunning() {
    return this.#child?.exitCode === null && this.#child.signalCode === null;
  }

  async stop(signal) {
    const { isRunning } = this;
    const child = this.#child;
    this.#child = undefined;
    if (!isRunning) return;
    child.kill(signal);
    const [code] = await once(child, 'exit');
    if (signal === 'SIGTERM' && code !== 0) this.mishaps.push(`${this.name} ended with ${code} after SIGTERM`);
  }

  /** Stops the process without ending it, as a long pause or a frozen machine would. */
  freeze() {
    this.#child.kill('SIGSTOP');
    return () => this.#child?.kill('SIGCONT');
  }

  isReady() {
    return fetch(`${this.url}/health/ready`, { signal: AbortSignal.timeout(20_000) }).then(
      async (response) => (await response.text(), response.ok),
      () => false,
    );
  }
}
