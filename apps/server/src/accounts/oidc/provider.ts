import { forbidden, notFound, Refusal } from '@bluffhouse/contracts';
import type { OidcAttempt } from '@bluffhouse/db';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import * as client from 'openid-client';
import type { OidcSettings } from '../../platform/oidc-settings.js';
import { Resources } from '../../platform/resources.js';
import { personOf, type Person } from './person.js';

/** A sign-in makes up to three calls in one request, which our own client gives 20 s. */
const TIMEOUT_SECONDS = 5;
const OAUTH_ERROR = /^[a-z_]{1,40}$/;

type Checks = Pick<OidcAttempt, 'state' | 'nonce' | 'verifier' | 'redirectUri'>;

export const attemptSpent = (): Refusal =>
  forbidden('oidc-attempt-spent', 'This sign-in has expired, was used already, or began in another browser.');

/** The word that OAuth gives to a refusal, such as `invalid_client`. */
function oauthErrorOf(error: unknown): string | undefined {
  const isInBody = error instanceof client.ResponseBodyError || error instanceof client.AuthorizationResponseError;
  const isInHeader = error instanceof client.WWWAuthenticateChallengeError;
  const word = isInBody ? error.error : isInHeader ? error.cause[0]?.parameters.error : undefined;
  return word && OAUTH_ERROR.test(word) ? word : undefined;
}

/** Every call to the OpenID Connect provider. Each failure becomes a refusal, and the operator's part goes to the log. */
@Injectable()
export class Provider implements OnApplicationBootstrap {
  private discovering: Promise<client.Configuration> | undefined;

  constructor(private readonly resources: Resources) {}

  get settings(): OidcSettings {
    const { oidc } = this.resources.settings;
    if (!oidc) throw notFound('oidc-off', 'This site has no outside sign-in.');
    return oidc;
  }

  /** Only for the warning in the log: the games do not wait for the provider. */
  onApplicationBootstrap(): void {
    if (this.resources.settings.oidc) this.discover().catch(() => undefined);
  }

  async begin(redirectUri: string): Promise<{ url: string; checks: Checks }> {
    const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
    const url = client.buildAuthorizationUrl(await this.discover(), {
      redirect_uri: redirectUri,
      scope: this.settings.scopes,
      state,
      nonce,
      code_challenge: await client.calculatePKCECodeChallenge(verifier),
      code_challenge_method: 'S256',
    });
    return { url: url.href, checks: { state, nonce, verifier, redirectUri } };
  }

  /** Trades the code in the provider's response for who signed in. */
  async identify(response: URLSearchParams, { state, nonce, verifier, redirectUri }: Checks): Promise<Person> {
    const config = await this.discover();
    try {
      const checks = { expectedState: state, expectedNonce: nonce, pkceCodeVerifier: verifier };
      const tokens = await client.authorizationCodeGrant(
        config,
        new URL(`${redirectUri}?${response.toString()}`),
        checks,
      );
      // A nonce is expected, so there is an ID token.
      const claims = tokens.claims() as client.IDToken;
      // Many providers keep names and groups out of it.
      const hasMore = config.serverMetadata().userinfo_endpoint !== undefined;
      const more = hasMore ? await client.fetchUserInfo(config, tokens.access_token, claims.sub) : {};
      return personOf({ ...more, ...claims }, this.settings);
    } catch (error) {
      throw this.explain(error);
    }
  }

  /** Asked afresh each time, so that nobody is sent to a provider that is down. */
  private discover(): Promise<client.Configuration> {
    const { issuer, clientId, clientSecret } = this.settings;
    const url = new URL(issuer);
    // The settings allow plain HTTP only on loopback.
    const execute = url.protocol === 'http:' ? [client.allowInsecureRequests] : [];
    return (this.discovering ??= client
      .discovery(url, clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS })
      .catch((err: unknown) => {
        this.resources.logger.warn({ err }, 'No OpenID Connect provider answers as OIDC_ISSUER');
        throw new Refusal(502, 'oidc-unreachable', `${this.settings.name} does not answer. Try again in a while.`);
      })
      .finally(() => (this.discovering = undefined)));
  }

  private explain(err: unknown): Refusal {
    const { name } = this.settings;
    const word = oauthErrorOf(err);
    if (word === 'access_denied') return forbidden('oidc-refused', `The sign-in was cancelled or refused at ${name}.`);
    if (word === 'invalid_grant') return attemptSpent();
    const advice = word === 'invalid_client' ? ': check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET' : '';
    this.resources.logger.warn({ err, code: word }, `A sign-in through OIDC_ISSUER failed${advice}`);
    const detail = `${name} could not sign you in${word ? ` (${word})` : ''}. If it goes on, tell whoever runs this site.`;
    return new Refusal(502, 'oidc-failed', detail);
  }
}
