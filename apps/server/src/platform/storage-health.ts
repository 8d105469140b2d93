import { EventEmitter, once, setMaxListeners } from 'node:events';
import { StoreUnavailableError } from '@bluffhouse/event-store';
import type { Logger } from 'pino';

/**
 * - `postgres`: it does not answer on the connection that the `ClusterBus` keeps to itself.
 * - `pool`: a query fails, which may be from load alone (`StorageProbe`).
 * - `log`: the event store fails its ping (`StorageProbe`).
 * - `disk`: there is no room to write (`Disk`).
 */
export type StoragePart = 'postgres' | 'pool' | 'log' | 'disk';

interface Call {
  reject: ((error: Error) => void) | undefined;
}

const logIsAway = (): Error => new StoreUnavailableError('The event store is away.');

function newSpell(): AbortController {
  const spell = new AbortController();
  // Each connection of the pool listens.
  setMaxListeners(0, spell.signal);
  return spell;
}

/**
 * The one place that knows whether storage is away, and since when it has been there. Others report what they see, and
 * ask. While a part is known to be away, calls to it fail at once instead of each sitting through its time limit.
 */
export class StorageHealth {
  private readonly faults = new Set<StoragePart>();
  private readonly logCalls = new Set<Call>();
  private readonly returns = new EventEmitter<{ back: [] }>().setMaxListeners(0);
  private postgresSpell = newSpell();
  private since = Date.now();

  constructor(
    private readonly logger: Logger,
    private readonly isLogInPostgres: boolean,
  ) {}

  /** Whether this node can take commands. */
  get isUp(): boolean {
    return this.faults.size === 0;
  }

  /** Clocks make up for the time before it. During an outage, this is now. */
  get upSince(): number {
    return this.isUp ? this.since : Date.now();
  }

  get isLogAway(): boolean {
    return this.faults.has('log') || (this.isLogInPostgres && this.faults.has('postgres'));
  }

  get isDiskFull(): boolean {
    return this.faults.has('disk');
  }

  private get isReachable(): boolean {
    return this.faults.size === Number(this.isDiskFull);
  }

  /** Aborts when Postgres goes away. There is a new one when it is back. */
  get postgresSignal(): AbortSignal {
    return this.postgresSpell.signal;
  }

  /** The node begins to serve. Nobody could move while it was starting. */
  noteStart(): void {
    this.since = Date.now();
  }

  noteFault(part: StoragePart, err: unknown): void {
    if (this.isUp) this.logger.error({ err }, 'Storage cannot be reached');
    this.faults.add(part);
    if (part === 'postgres') this.postgresSpell.abort();
    if (this.isLogAway) for (const { reject } of this.logCalls) reject?.(logIsAway());
  }

  noteRecovery(part: StoragePart): void {
    if (!this.faults.delete(part)) return;
    if (part === 'postgres') this.postgresSpell = newSpell();
    if (this.isReachable) this.returns.emit('back');
    if (!this.isUp) return;
    this.since = Date.now();
    this.logger.warn('Storage is back');
  }

  /** Resolves once storage can be read, or else after `patienceMs`. */
  async untilReachable(patienceMs: number): Promise<void> {
    if (!this.isReachable)
      await once(this.returns, 'back', { signal: AbortSignal.timeout(patienceMs) }).catch(() => undefined);
  }

  /** Makes a call to the log, and gives up on it once the log is known to be away. An append may still land after that. */
  unlessLogAway<T>(call: () => Promise<T>): Promise<T> {
    if (this.isLogAway) return Promise.reject(logIsAway());
    return new Promise((resolve, reject) => {
      const entry: Call = { reject };
      this.logCalls.add(entry);
      void call()
        .then(resolve, reject)
        .then(() => {
          this.logCalls.delete(entry);
          // V8 keeps a set's deleted members until its next full collection, and this would keep the result with it.
          entry.reject = undefined;
        });
    });
  }
}
