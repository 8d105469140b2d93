import { StoreUnavailableError } from '../port.js';
import { backoffMs, pause, within } from './timing.js';

/** Gives each of a store's calls its deadline and its retries. */
export class Calls {
  private inFlight = 0;
  private readonly closers: (() => void)[] = [];
  private closed = false;

  constructor(
    private readonly callMs: number,
    private readonly isKnownAway?: () => boolean,
  ) {}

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
        return await attempt(deadline);
      } catch (error) {
        if (!(error instanceof StoreUnavailableError)) throw error;
        const wait = backoffMs(failures);
        if (this.closed || this.isKnownAway?.() || performance.now() + wait >= deadline) throw error;
        await pause(wait);
      }
    }
  }
}
