import type {
  CaseCount,
  CaseList,
  CaseQueue,
  CaseView,
  GameCases,
  Preview,
  Ruling,
  StaffCase,
  StaffCaseList,
  StaffGameCases,
} from '@bluffhouse/contracts';
import { gamePath } from './games.js';
import type { Http } from './http.js';
import { newCommandId } from './random.js';

const casePath = (caseId: string, rest = ''): string => `/disputes/${encodeURIComponent(caseId)}${rest}`;
const staffPath = (caseId: string, rest = ''): string => `/admin${casePath(caseId, rest)}`;
const page = (cursor?: string): string => (cursor ? `cursor=${encodeURIComponent(cursor)}` : '');

/** Disputes and appeals; from `queue` on, for staff. */
export class DisputesApi {
  constructor(private readonly http: Http) {}

  open(gameId: string, round: number, reason: string): Promise<CaseView> {
    return this.sendOnce(gamePath(gameId, '/disputes'), { round, reason });
  }

  ofGame(gameId: string): Promise<GameCases> {
    return this.http.request({ method: 'GET', path: gamePath(gameId, '/disputes') });
  }

  mine(cursor?: string): Promise<CaseList> {
    return this.http.request({ method: 'GET', path: `/me/disputes?${page(cursor)}` });
  }

  get(caseId: string): Promise<CaseView> {
    return this.http.request({ method: 'GET', path: casePath(caseId) });
  }

  reply(caseId: string, text: string): Promise<CaseView> {
    return this.sendOnce(casePath(caseId, '/replies'), { text });
  }

  appeal(caseId: string, reason: string): Promise<CaseView> {
    return this.sendOnce(casePath(caseId, '/appeal'), { reason });
  }

  queue(status: CaseQueue, cursor?: string): Promise<StaffCaseList> {
    return this.http.request({ method: 'GET', path: `/admin/disputes?status=${status}&${page(cursor)}` });
  }

  async waiting(): Promise<number> {
    return (await this.http.request<CaseCount>({ method: 'GET', path: '/admin/disputes/count' })).waiting;
  }

  reviewGame(gameId: string): Promise<StaffGameCases> {
    return this.http.request({ method: 'GET', path: `/admin${gamePath(gameId, '/disputes')}` });
  }

  /** Without a round, the case is on the whole game. If a case on that is open, the text joins it. */
  openAsStaff(gameId: string, text: string, round?: number): Promise<StaffCase> {
    return this.sendOnce(`/admin${gamePath(gameId, '/disputes')}`, { round, text });
  }

  ask(caseId: string, text: string): Promise<StaffCase> {
    return this.sendOnce(staffPath(caseId, '/questions'), { text });
  }

  review(caseId: string): Promise<StaffCase> {
    return this.http.request({ method: 'GET', path: staffPath(caseId) });
  }

  claim(caseId: string, takeOver = false): Promise<StaffCase> {
    const path = staffPath(caseId, '/claim');
    return this.http.request({ method: 'POST', path, body: { takeOver }, repeatable: true });
  }

  release(caseId: string): Promise<StaffCase> {
    return this.http.request({ method: 'DELETE', path: staffPath(caseId, '/claim'), repeatable: true });
  }

  preview(caseId: string, ruling: Ruling): Promise<Preview> {
    return this.http.request({ method: 'POST', path: staffPath(caseId, '/preview'), body: ruling, repeatable: true });
  }

  /** `supersedes` is the ruling under appeal, or null for a case's first ruling. */
  rule(caseId: string, ruling: Ruling, note: string, supersedes: string | null): Promise<StaffCase> {
    return this.sendOnce(staffPath(caseId, '/ruling'), { ...ruling, note, supersedes });
  }

  endGame(gameId: string): Promise<void> {
    return this.sendOnce(`/admin${gamePath(gameId, '/end')}`, {});
  }

  private sendOnce<Answer>(path: string, body: object): Promise<Answer> {
    return this.http.request({ method: 'POST', path, body: { ...body, id: newCommandId() }, repeatable: true });
  }
}
