import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailableError, type StoreOptions } from '../port.js';
import { refuse } from './requests.js';

export interface Timeouts {
  readonly callMs: number;
  /** Half of a call's time, which leaves the other half for a new connection if the first has stalled. */
  readonly attemptMs: number;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function timeoutsFrom({ timeoutMs = 5000 }: StoreOptions): Timeouts {
  if (!Number.isInteger(timeoutMs) || timeoutMs < 1 || timeoutMs > LONGEST_TIMER_MS) {
    refuse(`timeoutMs must be a whole number from 1 to ${LONGEST_TIMER_MS}, not ${timeoutMs}.`);
  }
  return { callMs: timeoutMs, attemptMs: Math.ceil(timeoutMs / 2) };
}

export class NoAnswerError extends StoreUnavailableError {
  constructor(ms: number) {
    super(`The event store did not answer within ${ms} ms.`);
  }
}

export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    // After a busy spell, timers run before waiting input; the immediate lets an answer that has arrived win.
    const timer = setTimeout(() => setImmediate(() => reject(new NoAnswerError(ms))), ms);
    work.then(resolve, reject).then(() => clearTimeout(timer), ignore);
  });
}

/** Waits for `ms`, or until `signal` aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(ignore);
}

/** Doubles from about 20 ms to about 400 ms, with jitter so that nodes do not retry in step. */
export function backoffMs(failures: number): number {
  return Math.min(20 * 2 ** failures, 400) * (0.75 + Math.random() / 2);
}

export function ignore(): void {}
