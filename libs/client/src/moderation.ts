import type {
  OwnReportList,
  PersonalData,
  PlayerList,
  PlayerQuery,
  PlayerRecord,
  Reportables,
  ReportCount,
  ReportDetail,
  ReportList,
  ReportQuery,
  ReportRequest,
  ReportStatus,
  ResetAccount,
  ResetLink,
  ResetRequest,
  Role,
  SanctionRequest,
  SanctionView,
  StaffLogFilters,
  StaffLogPage,
  StaffLogQuery,
  Standing,
} from '@bluffhouse/contracts';
import { gamePath } from './games.js';
import type { Http } from './http.js';
import { withQuery } from './query.js';
import { newCommandId } from './random.js';

const playerPath = (playerId: string, rest = ''): string => `/admin/players/${encodeURIComponent(playerId)}${rest}`;

/** A filter that is empty is no filter. */
const withFilters = (path: string, filters: Record<string, string | undefined>): string =>
  withQuery(path, Object.fromEntries(Object.entries(filters).filter(([, value]) => value)));

/** A player's side of moderation, and their own data. */
export class SafetyApi {
  constructor(private readonly http: Http) {}

  reportables(gameId: string): Promise<Reportables> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, '/reportables') });
  }

  report(body: ReportRequest): Promise<void> {
    return this.http.request({ method: 'POST', path: '/reports', body, repeatable: true });
  }

  /** What the player has reported, and what came of it. */
  myReports(cursor?: string): Promise<OwnReportList> {
    return this.http.request({ method: 'GET', path: withQuery('/me/reports', { cursor }) });
  }

  standing(): Promise<Standing> {
    return this.http.request({ method: 'GET', path: '/me/standing' });
  }

  acknowledge(sanctionId: string): Promise<void> {
    const path = `/me/sanctions/${encodeURIComponent(sanctionId)}/acknowledgement`;
    return this.http.request({ method: 'PUT', path, repeatable: true });
  }

  checkResetLink(token: string): Promise<ResetAccount> {
    return this.http.request({ method: 'POST', path: '/password-resets/check', body: { token }, repeatable: true });
  }

  resetPassword(body: ResetRequest): Promise<ResetAccount> {
    return this.http.request({ method: 'POST', path: '/password-resets', body });
  }

  myData(): Promise<PersonalData> {
    return this.http.request({ method: 'GET', path: '/me/data' });
  }

  /** Cannot be undone. */
  async eraseMe(): Promise<void> {
    await this.http.request({ method: 'DELETE', path: '/me' });
    this.http.adoptToken(undefined);
  }
}

/** For staff. */
export class ModerationApi {
  constructor(private readonly http: Http) {}

  reports(query: ReportQuery = {}): Promise<ReportList> {
    return this.http.request({ method: 'GET', path: withFilters('/admin/reports', query) });
  }

  async openReportCount(): Promise<number> {
    return (await this.http.request<ReportCount>({ method: 'GET', path: '/admin/reports/count' })).open;
  }

  report(id: string): Promise<ReportDetail> {
    return this.http.request({ method: 'GET', path: `/admin/reports/${encodeURIComponent(id)}` });
  }

  setReportStatus(id: string, status: ReportStatus): Promise<void> {
    const path = `/admin/reports/${encodeURIComponent(id)}`;
    return this.http.request({ method: 'PATCH', path, body: { status }, repeatable: true });
  }

  players(query: PlayerQuery = {}): Promise<PlayerList> {
    return this.http.request({ method: 'GET', path: withFilters('/admin/players', query) });
  }

  record(playerId: string): Promise<PlayerRecord> {
    return this.http.request({ method: 'GET', path: playerPath(playerId) });
  }

  sanction(playerId: string, request: SanctionRequest): Promise<SanctionView> {
    const body = { id: newCommandId(), ...request };
    return this.http.request({ method: 'POST', path: playerPath(playerId, '/sanctions'), body, repeatable: true });
  }

  undo(sanctionId: string): Promise<void> {
    const path = `/admin/sanctions/${encodeURIComponent(sanctionId)}`;
    return this.http.request({ method: 'DELETE', path, repeatable: true });
  }

  issueResetLink(playerId: string): Promise<ResetLink> {
    return this.http.request({ method: 'POST', path: playerPath(playerId, '/password-reset') });
  }

  setRole(playerId: string, role: Role): Promise<void> {
    return this.http.request({ method: 'PUT', path: playerPath(playerId, '/role'), body: { role }, repeatable: true });
  }

  erase(playerId: string): Promise<void> {
    return this.http.request({ method: 'DELETE', path: playerPath(playerId) });
  }

  log(query: StaffLogQuery = {}): Promise<StaffLogPage> {
    return this.http.request({ method: 'GET', path: withFilters('/admin/log', query) });
  }

  logFilters(): Promise<StaffLogFilters> {
    return this.http.request({ method: 'GET', path: '/admin/log/filters' });
  }
}
