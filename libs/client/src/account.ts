import type { Credentials, Profile } from '@bluffhouse/contracts';
import type { Http } from './http.js';

export class AccountApi {
  constructor(private readonly http: Http) {}

  /** Becomes a new guest. Later calls are made as them. */
  async createGuest(name: string): Promise<Credentials> {
    const credentials = await this.http.request<Credentials>({ method: 'POST', path: '/guests', body: { name } });
    this.http.adoptToken(credentials.token);
    return credentials;
  }

  me(): Promise<Profile> {
    return this.http.request({ method: 'GET', path: '/me' });
  }
}
