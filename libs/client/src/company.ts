import type {
  BlockList,
  ChatHistory,
  ChatMessage,
  MuteList,
  NamedPlayer,
  Presence,
  Signal,
} from '@bluffhouse/contracts';
import { gamePath } from './games.js';
import type { Http } from './http.js';
import { newCommandId } from './random.js';

/** What goes on at a table besides the game. */
export class CompanyApi {
  constructor(private readonly http: Http) {}

  presence(gameId: string): Promise<Presence> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, '/presence') });
  }

  async chat(gameId: string): Promise<ChatMessage[]> {
    return (await this.http.request<ChatHistory>({ method: 'GET', path: gamePath(gameId, '/chat') })).messages;
  }

  say(gameId: string, message: { text: string } | { signal: Signal }): Promise<ChatMessage> {
    const body = { ...message, id: newCommandId() };
    return this.http.request({ method: 'POST', path: gamePath(gameId, '/chat'), body, repeatable: true });
  }

  async blocked(): Promise<BlockList['blocked']> {
    return (await this.http.request<BlockList>({ method: 'GET', path: '/me/blocks' })).blocked;
  }

  setBlocked(playerId: string, blocked: boolean): Promise<void> {
    const path = `/me/blocks/${encodeURIComponent(playerId)}`;
    return this.http.request({ method: blocked ? 'PUT' : 'DELETE', path, repeatable: true });
  }

  async muted(): Promise<string[]> {
    return (await this.http.request<MuteList>({ method: 'GET', path: '/me/mutes' })).muted;
  }

  async mutedPlayers(): Promise<NamedPlayer[]> {
    return (await this.http.request<MuteList>({ method: 'GET', path: '/me/mutes' })).players;
  }

  setMuted(playerId: string, muted: boolean): Promise<void> {
    const path = `/me/mutes/${encodeURIComponent(playerId)}`;
    return this.http.request({ method: muted ? 'PUT' : 'DELETE', path, repeatable: true });
  }
}
