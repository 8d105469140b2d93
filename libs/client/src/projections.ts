import type { ProjectionList, ProjectionStatus } from '@bluffhouse/contracts';
import type { Http } from './http.js';

/** For staff: what fills the read models. */
export class ProjectionsApi {
  constructor(private readonly http: Http) {}

  async list(): Promise<ProjectionStatus[]> {
    return (await this.http.request<ProjectionList>({ method: 'GET', path: '/admin/projections' })).projections;
  }

  rebuild(name: string): Promise<ProjectionStatus> {
    return this.http.request({ method: 'POST', path: `/admin/projections/${encodeURIComponent(name)}/rebuild` });
  }
}
