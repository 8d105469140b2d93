import type { QueueState } from '@bluffhouse/contracts';
import type { Http } from './http.js';

const path = '/me/queue';

/** The rated queue, for accounts. */
export class QueueApi {
  constructor(private readonly http: Http) {}

  enter(game: string): Promise<QueueState> {
    return this.http.request({ method: 'PUT', path, body: { game }, repeatable: true });
  }

  /** Call it every second or two while waiting: only someone who keeps asking is matched. */
  state(): Promise<QueueState> {
    return this.http.request({ method: 'GET', path });
  }

  /** Also declines a game that the player has not accepted yet. */
  leave(): Promise<QueueState> {
    return this.http.request({ method: 'DELETE', path, repeatable: true });
  }
}
