import type { GameId, GameView, OptionsInput, PlayerCommand } from '@bluffhouse/catalog';
import type {
  Catalog,
  CodeLookup,
  EventList,
  EventView,
  GameList,
  GameSummary,
  KeptFile,
  RatingOutlook,
  SeatOutlook,
  TableChange,
  TableSettings,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { newCommandId, randomHex } from './random.js';

export const gamePath = (gameId: string, rest = ''): string => `/games/${encodeURIComponent(gameId)}${rest}`;

export class GamesApi {
  constructor(private readonly http: Http) {}

  catalog(): Promise<Catalog> {
    return this.http.request({ method: 'GET', path: '/catalog' });
  }

  /** Has the server read a host's file, such as a deck, with any `choices` that its reader takes. Nothing is stored. */
  readFile<Preview>(game: GameId, reader: string, file: Blob, choices: Record<string, string> = {}): Promise<Preview> {
    const query = new URLSearchParams(choices).toString();
    const path = `/catalog/${game}/readers/${encodeURIComponent(reader)}${query && `?${query}`}`;
    return this.http.request({ method: 'POST', path, file, repeatable: true });
  }

  /** A file that the table's options hold, such as its deck. Only for a host who brought it. */
  keptFile(gameId: string, name: string): Promise<KeptFile> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, `/files/${encodeURIComponent(name)}`) });
  }

  create<Id extends GameId>(
    game: Id,
    options?: OptionsInput<Id>,
    settings?: Partial<TableSettings>,
  ): Promise<GameView<Id>> {
    return this.post('/games', { game, options, settings });
  }

  async idOfCode(code: string): Promise<string> {
    const path = `/codes/${encodeURIComponent(code)}`;
    return (await this.http.request<CodeLookup>({ method: 'GET', path })).id;
  }

  /** Looks the code up, sees the table's commitment, and then takes a seat with fresh entropy. */
  async join<Id extends GameId = GameId>(code: string): Promise<GameView<Id>> {
    const { id } = await this.get(await this.idOfCode(code));
    return this.send(id, { type: 'JoinGame', code, entropy: randomHex(16) });
  }

  get<Id extends GameId = GameId>(gameId: string, { spectate = false } = {}): Promise<GameView<Id>> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, spectate ? '?spectate=true' : '') });
  }

  /** All that follow a revision, or with `limit`, the first so many of them. */
  async events(gameId: string, after = -1, limit?: number): Promise<EventView[]> {
    const path = gamePath(gameId, `/events?after=${after}${limit === undefined ? '' : `&limit=${limit}`}`);
    return (await this.http.request<EventList>({ method: 'GET', path })).events;
  }

  /** Whether a lobby's game would be rated if it started now, and if not, why. */
  ratingOutlook(gameId: string): Promise<RatingOutlook> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, '/rating') });
  }

  /** Whether the caller could sit down in a lobby, or ask a later table for a seat in its next game. */
  seatOutlook(gameId: string): Promise<SeatOutlook> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, '/seat') });
  }

  /** Sends a command, again with the same id if need be, and resolves with the sender's view afterwards. */
  send<Id extends GameId = GameId>(gameId: string, command: PlayerCommand, id?: string): Promise<GameView<Id>> {
    return this.post(gamePath(gameId, '/commands'), command, id);
  }

  /** Like the `ChangeOptions` command, with room for a deck. */
  changeOptions(gameId: string, change: TableChange): Promise<GameView> {
    const body = { ...change, id: newCommandId() };
    return this.http.request({ method: 'PATCH', path: gamePath(gameId), body, repeatable: true });
  }

  /** The table that follows a finished game. The first to ask hosts it; the others go on to send `JoinGame`. */
  rematch(gameId: string, next: { game?: GameId; options?: OptionsInput } = {}): Promise<GameView> {
    return this.post(gamePath(gameId, '/rematch'), next);
  }

  /** A public table with a free seat: a new one that the caller hosts, or one to send `JoinGame` to. */
  quickMatch<Id extends GameId>(game: Id): Promise<GameView<Id>> {
    return this.http.request({ method: 'POST', path: '/quick-match', body: { game }, repeatable: true });
  }

  async lobby(): Promise<GameSummary[]> {
    return (await this.http.request<GameList>({ method: 'GET', path: '/lobby' })).games;
  }

  /** The open tables at which the caller has a seat. */
  async mine(): Promise<GameSummary[]> {
    return (await this.http.request<GameList>({ method: 'GET', path: '/me/games' })).games;
  }

  private post<Answer>(path: string, body: object, id = newCommandId()): Promise<Answer> {
    return this.http.request({ method: 'POST', path, body: { ...body, id }, repeatable: true });
  }
}
