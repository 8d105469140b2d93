import type { BotAccount, BotKey, BotList } from '@bluffhouse/contracts';
import type { Http } from './http.js';

const pathOf = (playerId: string): string => `/me/bots/${encodeURIComponent(playerId)}`;

/** A player's bot accounts. A client whose `token` is a bot's key plays as that bot. */
export class BotsApi {
  constructor(private readonly http: Http) {}

  create(name: string): Promise<BotKey> {
    return this.http.request({ method: 'POST', path: '/me/bots', body: { name } });
  }

  async list(): Promise<BotAccount[]> {
    return (await this.http.request<BotList>({ method: 'GET', path: '/me/bots' })).bots;
  }

  /** Revokes the key that it had. */
  newKey(playerId: string): Promise<BotKey> {
    return this.http.request({ method: 'POST', path: `${pathOf(playerId)}/key` });
  }

  revokeKey(playerId: string): Promise<void> {
    return this.http.request({ method: 'DELETE', path: `${pathOf(playerId)}/key`, repeatable: true });
  }

  erase(playerId: string): Promise<void> {
    return this.http.request({ method: 'DELETE', path: pathOf(playerId) });
  }
}
