import { isPromise } from 'node:util/types';
import type { Logger } from 'pino';
import { logFailure } from './problems.js';

type Listener<Args extends unknown[]> = (...args: Args) => unknown;

/** Unlike Node's `EventEmitter`, it can wait for its listeners, and one that throws does not stop the rest. */
export class Emitter<Events extends { [Name in keyof Events]: unknown[] }> {
  private readonly listeners = Object.create(null) as { [Name in keyof Events]?: Listener<Events[Name]>[] };

  constructor(private readonly logger: Logger) {}

  on<Name extends keyof Events>(name: Name, listener: Listener<Events[Name]>): void {
    (this.listeners[name] ??= []).push(listener);
  }

  /** Calls each listener at once, and does not wait for them. */
  emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
    void this.emitAndWait(name, ...args);
  }

  /** Resolves when every listener is done. It never rejects: a listener's failure is logged. */
  async emitAndWait<Name extends keyof Events>(name: Name, ...args: Events[Name]): Promise<void> {
    const report = (error: unknown): void => logFailure(this.logger, 'A listener failed', error, { event: name });
    const working: Promise<unknown>[] = [];
    for (const listener of this.listeners[name] ?? []) {
      try {
        const result = listener(...args);
        if (isPromise(result)) working.push(result.catch(report));
      } catch (error) {
        report(error);
      }
    }
    for (const work of working) await work;
  }
}
