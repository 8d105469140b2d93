import { StoreUnavailableError } from '../port.js';
import { ignore, NoAnswerError, within } from './timing.js';

/** What a failure calls for: giving up, another attempt, or another attempt through a new client. */
export type Remedy = 'none' | 'retry' | 'reconnect';

export interface Driver<Client> {
  connect(): Client;
  /** Ends the client at once, failing whatever it has in flight. */
  disconnect(client: Client): Promise<void>;
  remedyFor(error: unknown): Remedy;
}

/** Holds a client, and replaces it when it breaks or goes silent: TCP alone takes minutes to notice a stall. */
export class Link<Client> {
  private client: Client | undefined;
  private closed = false;

  constructor(
    private readonly driver: Driver<Client>,
    private readonly attemptMs: number,
  ) {}

  /** Runs `work` once, within a time limit. A fault that may pass becomes a `StoreUnavailableError`. */
  async attempt<T>(work: (client: Client) => Promise<T>): Promise<T> {
    if (this.closed) throw new StoreUnavailableError('The event store is closed.');
    const client = (this.client ??= this.driver.connect());
    try {
      return await within(this.attemptMs, work(client));
    } catch (error) {
      const remedy = error instanceof NoAnswerError ? 'reconnect' : this.driver.remedyFor(error);
      if (remedy === 'none') throw error;
      if (remedy === 'reconnect' && client === this.client) void this.discard();
      throw unavailable(error);
    }
  }

  close(): Promise<void> {
    this.closed = true;
    return this.discard();
  }

  private async discard(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    if (client !== undefined) await within(this.attemptMs, this.driver.disconnect(client)).catch(ignore);
  }
}

function unavailable(cause: unknown): StoreUnavailableError {
  if (cause instanceof StoreUnavailableError) return cause;
  const { message, code } = cause as { message?: string; code?: string | number };
  return new StoreUnavailableError(`The event store is unavailable: ${message || code || 'no reason given'}`, {
    cause,
  });
}
