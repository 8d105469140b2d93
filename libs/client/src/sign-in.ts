import type {
  Credentials,
  FirstPassword,
  OidcFinish,
  OidcRedirect,
  OidcResult,
  OidcStart,
  Proof,
  RecoveryCodes,
  RecoveryRequest,
  SignInMethods,
  TotpSetup,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';

/** The ways into an account besides its password. */
export class SignInApi {
  constructor(private readonly http: Http) {}

  methods(): Promise<SignInMethods> {
    return this.http.request({ method: 'GET', path: '/me/sign-in' });
  }

  /** For an account that a provider made. */
  setFirstPassword(body: FirstPassword): Promise<void> {
    return this.http.request({ method: 'POST', path: '/me/password', body });
  }

  /** Nothing changes until `confirmTotp`. */
  beginTotp(body: Proof): Promise<TotpSetup> {
    return this.http.request({ method: 'POST', path: '/me/totp', body });
  }

  /** Ends every other session, and resolves with new recovery codes. */
  async confirmTotp(code: string): Promise<string[]> {
    return (await this.http.request<RecoveryCodes>({ method: 'PUT', path: '/me/totp', body: { code } })).codes;
  }

  removeTotp(body: Proof): Promise<void> {
    return this.http.request({ method: 'POST', path: '/me/totp/removal', body });
  }

  /** For admins. */
  removeTotpOf(playerId: string): Promise<void> {
    const path = `/admin/players/${encodeURIComponent(playerId)}/totp`;
    return this.http.request({ method: 'DELETE', path, repeatable: true });
  }

  async newRecoveryCodes(body: Proof): Promise<string[]> {
    return (await this.http.request<RecoveryCodes>({ method: 'POST', path: '/me/recovery-codes', body })).codes;
  }

  /** Sets a new password with a recovery code. Later calls are made as that player. */
  async recover(body: RecoveryRequest): Promise<Credentials> {
    const credentials = await this.http.request<Credentials>({ method: 'POST', path: '/recoveries', body });
    this.http.adoptToken(credentials.token);
    return credentials;
  }

  /** Like `startLink` and `finishOidc`, it needs a browser, or something else that keeps cookies. */
  startOidc(body: OidcStart = {}): Promise<OidcRedirect> {
    return this.http.request({ method: 'POST', path: '/oidc/start', body });
  }

  startLink(body: Proof): Promise<OidcRedirect> {
    return this.http.request({ method: 'POST', path: '/me/identity', body });
  }

  async finishOidc(body: OidcFinish): Promise<OidcResult> {
    const result = await this.http.request<OidcResult>({ method: 'POST', path: '/oidc/finish', body, forAnyone: true });
    if (result.token) this.http.adoptToken(result.token);
    return result;
  }

  unlink(body: Proof): Promise<void> {
    return this.http.request({ method: 'POST', path: '/me/identity/removal', body });
  }
}
