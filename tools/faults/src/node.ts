import type { Proxy, Run } from '@bluffhouse/test-support';
import { PATIENCE_MS } from './waiting.js';

const ERROR_LEVEL = '"level":"error"';
const EXPECTED_ERROR = 'Storage cannot be reached';

export type Link = 'database' | 'store';

const lastLinesOf = ({ output }: Run): string => output.trimEnd().split('\n').slice(-20).join('\n');

/** A server process, which gets a new free port at each start. */
export class Node {
  url = '';
  hasLoggedOutage = false;
  /** Undefined while the node is meant to be down. */
  private run: Run | undefined;

  /** `proxies` has none for the store if that is Postgres, or a cluster. */
  constructor(
    readonly name: string,
    private readonly launch: () => Run,
    private readonly proxies: Readonly<Record<Link, Proxy | undefined>>,
    private readonly mishaps: string[],
  ) {}

  proxyTo(link: Link): Proxy {
    const proxy = this.proxies[link];
    if (!proxy) throw new Error(`Node ${this.name} has no proxy to its ${link}.`);
    return proxy;
  }

  async start(): Promise<void> {
    const run = (this.run = this.launch());
    run.onLine((line) => {
      if (!line.includes(ERROR_LEVEL)) return;
      if (line.includes(EXPECTED_ERROR)) this.hasLoggedOutage = true;
      else this.mishaps.push(`${this.name}: ${line}`);
    });
    void run.exited.then((ending) => {
      if (run === this.run) this.mishaps.push(`${this.name} crashed (${ending}): ${lastLinesOf(run)}`);
    });
    const url = await run.address(PATIENCE_MS).catch(() => undefined);
    if (!url) throw new Error(`Node ${this.name} did not start:\n${lastLinesOf(run)}`);
    this.url = url.replace('localhost', '127.0.0.1');
  }

  async stop(signal: NodeJS.Signals): Promise<void> {
    const { run } = this;
    this.run = undefined;
    if (!run || run.hasEnded) return;
    run.signal(signal);
    const ending = await run.exited;
    if (signal === 'SIGTERM' && ending !== 0) this.mishaps.push(`${this.name} ended with ${ending} after SIGTERM`);
  }

  /** Stops the process without ending it, as a long pause or a frozen machine would. */
  freeze(): () => void {
    this.run?.signal('SIGSTOP');
    return () => this.run?.signal('SIGCONT');
  }

  isReady(): Promise<boolean> {
    return fetch(`${this.url}/health/ready`, { signal: AbortSignal.timeout(20_000) }).then(
      async (response) => (await response.text(), response.ok),
      () => false,
    );
  }
}
