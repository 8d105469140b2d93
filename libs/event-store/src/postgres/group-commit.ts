import { MAX_APPEND_BYTES, RevisionConflictError, StoreUnavailableError } from '../port.js';
import type { Append } from '../shared/requests.js';
import type { PostgresLink } from './driver.js';
import { send } from './writes.js';

interface Waiting {
  readonly append: Append;
  readonly deadline: number;
  readonly resolve: () => void;
  readonly reject: (error: unknown) => void;
}

/** A commit costs far more than a row, so while several write, groups begin this far apart. A lone writer never waits. */
const SPACING_MS = 10;
const MAX_GROUP_APPENDS = 1000;
const MAX_GROUP_BYTES = 4 * MAX_APPEND_BYTES;

/** Keeps one statement in flight, which takes the appends that were waiting when it began. */
export class GroupCommit {
  private waiting: Waiting[] = [];
  private busy = false;
  private nextGroupAt = 0;

  constructor(private readonly link: PostgresLink) {}

  write(append: Append, deadline: number): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ append, deadline, resolve, reject });
      if (!this.busy) this.schedule();
    });
  }

  private schedule(): void {
    this.busy = this.waiting.length > 0;
    if (!this.busy) return;
    const waitMs = this.nextGroupAt - performance.now();
    if (waitMs >= 1) setTimeout(() => void this.commitWaiting(), waitMs);
    else setImmediate(() => void this.commitWaiting());
  }

  private async commitWaiting(): Promise<void> {
    const group = this.takeGroup();
    const startedAt = performance.now();
    await this.commit(group);
    const hasCompany = group.length + this.waiting.length > 1;
    this.nextGroupAt = hasCompany ? startedAt + SPACING_MS : 0;
    this.schedule();
  }

  /** A second append to a stream waits for the next group, since its outcome depends on the first. */
  private takeGroup(): Waiting[] {
    const now = performance.now();
    const group = new Map<string, Waiting>();
    const later: Waiting[] = [];
    let bytes = 0;
    for (const entry of this.waiting) {
      if (entry.deadline <= now) {
        entry.reject(new StoreUnavailableError('The event store is too busy to take the append in time.'));
      } else if (group.has(entry.append.stream) || group.size >= MAX_GROUP_APPENDS || bytes >= MAX_GROUP_BYTES) {
        later.push(entry);
      } else {
        group.set(entry.append.stream, entry);
        bytes += entry.append.bytes;
      }
    }
    this.waiting = later;
    return [...group.values()];
  }

  private async commit(group: readonly Waiting[]): Promise<void> {
    if (group.length === 0) return;
    try {
      const appends = group.map((entry) => entry.append);
      const conflicts = await this.link.attempt((sql) => send(sql, appends));
      for (const { append, resolve, reject } of group) {
        if (conflicts.includes(append)) reject(new RevisionConflictError(append.stream, append.expectedRevision));
        else resolve();
      }
    } catch (error) {
      if (error instanceof StoreUnavailableError || group.length === 1) {
        for (const { reject } of group) reject(error);
        return;
      }
      // Postgres refused something in the group. Halving it finds the append to blame and stores the rest.
      const middle = group.length >> 1;
      await this.commit(group.slice(0, middle));
      await this.commit(group.slice(middle));
    }
  }
}
