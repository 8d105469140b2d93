import type { Transaction } from '@bluffhouse/db';
import type { LogEvent, StreamEvent } from '@bluffhouse/event-store';

/** Fills a read model. Its rows must follow from the log alone, however the log is cut into batches. */
export interface Projection {
  readonly name: string;
  /** Raising it rebuilds the read model at the next start. */
  readonly version: number;
  /** How long to let events gather between small batches, if less than `Timing.gatherMs`. Large ones wait longer. */
  readonly gatherMs?: number;
  clear(transaction: Transaction): Promise<unknown>;
  apply(transaction: Transaction, events: readonly LogEvent[]): Promise<void>;
}

/** Lets a projection that reads back in a stream blame an earlier event than the one in hand. */
export class BadEvent extends Error {
  constructor(
    readonly event: StreamEvent,
    override readonly cause: unknown,
  ) {
    super(`${event.stream} has a bad event at revision ${event.revision}.`);
  }
}
