import { StoreUnavailableError } from '../port.js';
import { backoffMs, pause, within } from './timing.js';

/** Gives each of a store's calls its deadline and its retries. */
export class Calls {
  private inFlight = 0;
  private readonly closers: (() => void)[] = [];
  private failingSince = Infinity;
  private closed = false;

  constructor(private readonly callMs: number) {}

  /** Repeats `attempt` while it fails with `StoreUnavailableError`. The deadline is on `performance.now()`'s clock. */
  async run<T>(attempt: (deadline: number) => Promise<T>): Promise<T> {
    if (this.closed) throw new StoreUnavailableError('The event store is closed.');
    this.inFlight++;
    try {
      return await within(this.callMs, this.persist(attempt, performance.now() + this.callMs));
    } finally {
      if (--this.inFlight === 0) for (const wake of this.closers) wake();
    }
  }

  /** Refuses new calls and waits for those in flight. */
  async close(): Promise<void> {
    this.closed = true;
    if (this.inFlight > 0) await new Promise<void>((wake) => this.closers.push(wake));
  }

  private async persist<T>(attempt: (deadline: number) => Promise<T>, deadline: number): Promise<T> {
    for (let failures = 0; ; failures++) {
      try {
        const result = await attempt(deadline);
        this.failingSince = Infinity;
        return result;
      } catch (error) {
        if (!(error instanceof StoreUnavailableError)) {
          this.failingSince = Infinity;
          throw error;
        }
        const now = performance.now();
        const wait = backoffMs(failures);
        this.failingSince = Math.min(this.failingSince, now);
        // Once an outage has outlasted a deadline, calls get one attempt each, so that they fail promptly.
        if (this.closed || now + wait >= Math.min(deadline, this.failingSince + this.callMs)) throw error;
        await pause(wait);
      }
    }
  }
}
