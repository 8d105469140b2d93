import type {
  Credentials,
  NewAccountRequest,
  PasswordChange,
  Profile,
  SessionList,
  SessionSummary,
  SignInRequest,
  SignUpRequest,
  UpgradeRequest,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';

export class AccountApi {
  constructor(private readonly http: Http) {}

  /** Becomes a new guest. Later calls are made as them, as they are after `signUp` and `signIn`. */
  createGuest(name: string): Promise<Credentials> {
    return this.enter('/guests', { name });
  }

  signUp(request: SignUpRequest): Promise<Credentials> {
    return this.enter('/accounts', request);
  }

  signIn(request: SignInRequest): Promise<Credentials> {
    return this.enter('/sessions', request);
  }

  /** Turns the current guest into an account, with the same id and token. */
  upgrade(body: UpgradeRequest): Promise<Profile> {
    return this.http.request({ method: 'POST', path: '/me/account', body });
  }

  async signOut(): Promise<void> {
    await this.http.request({ method: 'DELETE', path: '/sessions/current' });
    this.http.adoptToken(undefined);
  }

  /** Whoever holds the session, even if `actFor` names another. */
  me(): Promise<Profile> {
    return this.http.request({ method: 'GET', path: '/me', forAnyone: true });
  }

  rename(name: string): Promise<Profile> {
    return this.http.request({ method: 'PATCH', path: '/me', body: { name }, repeatable: true });
  }

  /** Also ends every other session. */
  changePassword(body: PasswordChange): Promise<void> {
    return this.http.request({ method: 'PUT', path: '/me/password', body });
  }

  async sessions(): Promise<SessionSummary[]> {
    return (await this.http.request<SessionList>({ method: 'GET', path: '/me/sessions' })).sessions;
  }

  revokeSession(id: string): Promise<void> {
    return this.http.request({ method: 'DELETE', path: `/me/sessions/${encodeURIComponent(id)}`, repeatable: true });
  }

  revokeOtherSessions(): Promise<void> {
    return this.http.request({ method: 'DELETE', path: '/me/sessions', repeatable: true });
  }

  /** For admins: makes an account for someone else. */
  createAccount(body: NewAccountRequest): Promise<Profile> {
    return this.http.request({ method: 'POST', path: '/admin/accounts', body });
  }

  private async enter(path: string, body: object): Promise<Credentials> {
    const credentials = await this.http.request<Credentials>({ method: 'POST', path, body });
    this.http.adoptToken(credentials.token);
    return credentials;
  }
}
