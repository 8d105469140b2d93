import type { Sql } from 'postgres';
import { openSql } from './open-sql.js';

const RETRY_MS = 200;
const PATIENCE_TICKS = 12;

export interface ChannelListener {
  readonly checkEveryMs: number;
  /** How long a check may go unanswered. */
  readonly silenceMs: number;
  onMessage(payload: string): void;
  /** Postgres has refused a check or left it unanswered. Told of each failed attempt to get back, too. */
  onLoss(cause: unknown): void;
  /** After a lost connection is back. Whatever was sent meanwhile was missed. */
  onGap(): void;
}

/** Counts ticks instead of time, so that a spell in which this process did not run is not blamed on Postgres. */
function unlessSilent(work: Promise<unknown>, silenceMs: number): Promise<unknown> {
  let timer: NodeJS.Timeout;
  const silence = new Promise((_, reject) => {
    let ticks = 0;
    const giveUp = (): void => reject(Object.assign(new Error('Postgres does not answer.'), { code: 'ETIMEDOUT' }));
    timer = setInterval(() => ++ticks >= PATIENCE_TICKS && giveUp(), silenceMs / PATIENCE_TICKS);
  });
  return Promise.race([work, silence]).finally(() => clearInterval(timer));
}

/** A NOTIFY channel on a connection of its own. It checks that connection, since TCP takes minutes to see a stall. */
class Channel {
  private sql: Sql | undefined;
  private isListening = false;
  private isClosed = false;
  private nextCheck: NodeJS.Timeout | undefined;

  constructor(
    private readonly url: string,
    private readonly name: string,
    private readonly listener: ChannelListener,
  ) {}

  async open(): Promise<void> {
    await this.listen();
    this.isListening = true;
    this.checkAfter(this.listener.checkEveryMs);
  }

  /** Payloads arrive in the order sent. Never rejects: while Postgres is away they are dropped. */
  async send(payload: string): Promise<void> {
    if (this.isListening) await this.sql?.unsafe('select pg_notify($1, $2)', [this.name, payload]).catch(() => null);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.nextCheck);
    await this.discard(0.25);
  }

  private async listen(): Promise<void> {
    this.sql ??= this.connect();
    await this.sql`listen ${this.sql(this.name)}`;
  }

  private connect(): Sql {
    const sql: Sql = openSql(this.url, this.name, {
      backoff: 0.02,
      fetch_types: false,
      onnotify: (_channel, payload) => sql === this.sql && this.listener.onMessage(payload),
      onclose: () => {
        if (sql !== this.sql) return;
        this.isListening = false;
        if (this.nextCheck) this.checkAfter(0);
      },
    });
    return sql;
  }

  private checkAfter(ms: number): void {
    clearTimeout(this.nextCheck);
    if (!this.isClosed) this.nextCheck = setTimeout(() => void this.check(), ms);
  }

  private async check(): Promise<void> {
    this.nextCheck = undefined;
    try {
      await unlessSilent(this.listen(), this.listener.silenceMs);
    } catch (cause) {
      void this.discard(0);
      if (!this.isClosed) this.listener.onLoss(cause);
      return this.checkAfter(RETRY_MS);
    }
    const wasLost = !this.isListening;
    this.isListening = true;
    if (wasLost && !this.isClosed) this.listener.onGap();
    this.checkAfter(this.listener.checkEveryMs);
  }

  private async discard(graceSeconds: number): Promise<void> {
    const { sql } = this;
    this.sql = undefined;
    this.isListening = false;
    await sql?.end({ timeout: graceSeconds }).catch(() => undefined);
  }
}

/** Listens to a Postgres NOTIFY channel until it is closed. */
export async function listen(url: string, name: string, listener: ChannelListener): Promise<Channel> {
  const channel = new Channel(url, name, listener);
  try {
    await channel.open();
    return channel;
  } catch (error) {
    await channel.close();
    throw error;
  }
}
