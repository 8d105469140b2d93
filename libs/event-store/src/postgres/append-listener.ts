import { StoreUnavailableError } from '../port.js';
import { pause } from '../shared/timing.js';
import { PostgresLink } from './driver.js';
import { CHANNEL } from './schema.js';

/** Tells subscriptions when to read again: on each NOTIFY, and on a timer in case one was missed. */
export class AppendListener {
  private readonly link: PostgresLink;
  private readonly closing = new AbortController();
  private readonly sleepers = new Set<() => void>();
  private started = false;
  private listening = false;
  private wakeUps = 0;
  private lastLoss: StoreUnavailableError | undefined;

  constructor(
    url: string,
    attemptMs: number,
    private readonly pollMs = 500,
  ) {
    this.link = new PostgresLink(url, attemptMs, 1, {
      onnotify: () => this.wakeAll(),
      onclose: (_connection, cause) => this.lose(cause),
    });
  }

  /**
   * Call this before a read. The function that it returns waits until there has been reason to read again, so that a commit during
   * the read is not missed, and throws if the listening connection was lost meanwhile.
   */
  watch(signal: AbortSignal): () => Promise<void> {
    if (!this.started) void this.poll();
    const { wakeUps, lastLoss } = this;
    return async () => {
      if (this.wakeUps === wakeUps && !signal.aborted) await new Promise<void>((wake) => this.sleepers.add(wake));
      if (this.lastLoss && this.lastLoss !== lastLoss) throw this.lastLoss;
    };
  }

  close(): Promise<void> {
    this.closing.abort();
    this.wakeAll();
    return this.link.close();
  }

  private async poll(): Promise<void> {
    this.started = true;
    let probing = false;
    const { signal } = this.closing;
    while (!signal.aborted) {
      if (!probing) {
        probing = true;
        void this.listen().then(() => (probing = false));
      }
      await pause(this.pollMs, signal);
      this.wakeAll();
    }
  }

  /** Repeating LISTEN costs little. It finds a stalled connection, and restores listening on a new one. */
  private async listen(): Promise<void> {
    await this.link
      .attempt(async (sql) => {
        await sql.unsafe(`listen ${CHANNEL}`);
        if (!this.listening) this.wakeAll();
        this.listening = true;
      })
      .catch((cause) => this.lose(cause));
  }

  private lose(cause: unknown): void {
    this.listening = false;
    this.lastLoss = new StoreUnavailableError('The connection that listens for new events was lost.', { cause });
    this.wakeAll();
  }

  private wakeAll(): void {
    this.wakeUps++;
    for (const wake of this.sleepers) wake();
    this.sleepers.clear();
  }
}
