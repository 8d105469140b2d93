import type {
  CodeLookup,
  CreateTournamentRequest,
  StaffTournamentList,
  TournamentAudit,
  TournamentCommand,
  TournamentList,
  TournamentProgress,
  TournamentQuery,
  TournamentRounds,
  TournamentSearch,
  TournamentView,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';
import { newCommandId, randomHex } from './random.js';

const pathOf = (tournamentId: string, rest = ''): string => `/tournaments/${encodeURIComponent(tournamentId)}${rest}`;

/** `search`, `audit` and `end` are for staff. */
export class TournamentsApi {
  constructor(private readonly http: Http) {}

  create(request: CreateTournamentRequest): Promise<TournamentView> {
    return this.post('/tournaments', request, request.id);
  }

  /** What a code leads to: a tournament if it says so, and otherwise a game. */
  lookUp(code: string): Promise<CodeLookup> {
    return this.read(`/codes/${encodeURIComponent(code)}`);
  }

  /** With `checkIn`, each table waits a while for a `JoinGame`, which may bring fresh entropy. */
  async enter(code: string, { checkIn = false } = {}): Promise<TournamentView> {
    const { id } = await this.lookUp(code);
    return this.send(id, { type: 'EnterTournament', code, checkIn, entropy: randomHex(16) });
  }

  get(tournamentId: string): Promise<TournamentView> {
    return this.read(pathOf(tournamentId));
  }

  /** Sends a command, again with the same id if need be, and resolves with the tournament afterwards. */
  send(tournamentId: string, command: TournamentCommand, id?: string): Promise<TournamentView> {
    return this.post(pathOf(tournamentId, '/commands'), command, id);
  }

  rounds(tournamentId: string): Promise<TournamentRounds> {
    return this.read(pathOf(tournamentId, '/rounds'));
  }

  /** For the director and staff. It is not pushed, so ask every few seconds. */
  progress(tournamentId: string): Promise<TournamentProgress> {
    return this.read(pathOf(tournamentId, '/progress'));
  }

  /** The path of the CSV, for `urlOf`. */
  resultsPath(tournamentId: string): string {
    return pathOf(tournamentId, '/results.csv');
  }

  /** The public ones. */
  list(query: TournamentQuery = {}): Promise<TournamentList> {
    return this.read('/tournaments', query);
  }

  ofPlayer(playerId: string, query: TournamentQuery = {}): Promise<TournamentList> {
    return this.read(`/players/${encodeURIComponent(playerId)}/tournaments`, query);
  }

  search(search: TournamentSearch = {}): Promise<StaffTournamentList> {
    return this.read('/admin/tournaments', search);
  }

  audit(tournamentId: string): Promise<TournamentAudit> {
    return this.read(`/admin${pathOf(tournamentId, '/audit')}`);
  }

  end(tournamentId: string, reason: string): Promise<void> {
    return this.post(`/admin${pathOf(tournamentId, '/end')}`, { reason });
  }

  private read<Answer>(path: string, query: object = {}): Promise<Answer> {
    return this.http.request({ method: 'GET', path: withQuery(path, query) });
  }

  private post<Answer>(path: string, body: object, id = newCommandId()): Promise<Answer> {
    return this.http.request({ method: 'POST', path, body: { ...body, id }, repeatable: true });
  }
}
