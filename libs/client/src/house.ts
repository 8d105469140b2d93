import type {
  Acceptances,
  ChangeSiteRequest,
  DocumentKind,
  DocumentVersion,
  PublishDocumentRequest,
  Retention,
  SetRetentionRequest,
  Site,
  SiteDocument,
  SweepResult,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';

/** The site's name and logo, its terms, and how long it keeps things. Only admins change them. */
export class HouseApi {
  constructor(private readonly http: Http) {}

  change(body: ChangeSiteRequest): Promise<Site> {
    return this.http.request({ method: 'PATCH', path: '/admin/site', body, repeatable: true });
  }

  setLogo(file: Blob): Promise<Site> {
    return this.http.request({ method: 'PUT', path: '/admin/site/logo', file, repeatable: true });
  }

  removeLogo(): Promise<Site> {
    return this.http.request({ method: 'DELETE', path: '/admin/site/logo', repeatable: true });
  }

  /** The version in force, unless another is named. */
  document(kind: DocumentKind, version?: number): Promise<SiteDocument> {
    return this.http.request({ method: 'GET', path: `/site/documents/${kind}${version ? `?version=${version}` : ''}` });
  }

  publish(kind: DocumentKind, body: PublishDocumentRequest): Promise<SiteDocument> {
    return this.http.request({ method: 'PUT', path: `/admin/site/documents/${kind}`, body, repeatable: true });
  }

  withdraw(kind: DocumentKind): Promise<void> {
    return this.http.request({ method: 'DELETE', path: `/admin/site/documents/${kind}`, repeatable: true });
  }

  acceptances(): Promise<Acceptances> {
    return this.http.request({ method: 'GET', path: '/me/acceptances' });
  }

  accept(documents: readonly DocumentVersion[]): Promise<Acceptances> {
    return this.http.request({ method: 'POST', path: '/me/acceptances', body: { documents }, repeatable: true });
  }

  retention(): Promise<Retention> {
    return this.http.request({ method: 'GET', path: '/admin/retention' });
  }

  setRetention(body: SetRetentionRequest): Promise<Retention> {
    return this.http.request({ method: 'PATCH', path: '/admin/retention', body, repeatable: true });
  }

  sweep(): Promise<SweepResult> {
    return this.http.request({ method: 'POST', path: '/admin/retention/sweeps' });
  }
}
