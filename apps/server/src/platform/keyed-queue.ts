import { Refusal } from '@bluffhouse/contracts';
import { isOutage } from './problems.js';

const MAX_WAITING = 256;

const DONE = Promise.resolve();
const ignore = (): void => undefined;

interface Line {
  /** It carries no result: V8 keeps a map's deleted values until its next full collection. */
  tail: Promise<void>;
  length: number;
  outage?: { error: unknown };
}

/** Runs the tasks of one key in turn, and those of different keys side by side. */
export class KeyedQueue {
  private readonly lines = new Map<string, Line>();

  constructor(private readonly maxWaiting = MAX_WAITING) {}

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const line = this.lines.get(key) ?? { tail: DONE, length: 0 };
    if (line.length >= this.maxWaiting) {
      return Promise.reject(new Refusal(429, 'table-busy', 'This table has too many requests waiting.', 1));
    }
    this.lines.set(key, line);
    line.length++;
    const earlierOutage = line.outage;
    const result = line.tail.then(async () => {
      try {
        // Those who waited behind a time-out hear of it at once, instead of each sitting through their own.
        if (line.outage && line.outage !== earlierOutage) throw line.outage.error;
        return await task();
      } catch (error) {
        if (isOutage(error) && line.outage?.error !== error) line.outage = { error };
        throw error;
      } finally {
        if (--line.length === 0) this.lines.delete(key);
      }
    });
    line.tail = result.then(ignore, ignore);
    return result;
  }

  isBusy(key: string): boolean {
    return this.lines.has(key);
  }

  busyKeys(): string[] {
    return [...this.lines.keys()];
  }

  async drain(): Promise<void> {
    await Promise.all([...this.lines.values()].map((line) => line.tail));
  }
}
