import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

const CLIENT = { client_id: 'bluffhouse', client_secret: 'a secret for the tests' };

/** `oidc-provider` in a process of its own. Its page asks only for a member's subject. */
export class TestProvider {
  private constructor(
    private readonly child: ChildProcess,
    readonly issuer: string,
  ) {}

  /** `root` is the repository's folder. */
  static async start(root: string): Promise<TestProvider> {
    const child = fork(`${root}/tools/test/oidc-provider-process.js`, { execArgv: [] });
    const [issuer] = await once(child, 'message');
    return new TestProvider(child, issuer);
  }

  get settings() {
    return {
      OIDC_ISSUER: this.issuer,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: 'The Club',
      OIDC_ROLE_CLAIM: 'groups',
      OIDC_ADMIN_VALUES: 'board',
      OIDC_MODERATOR_VALUES: 'stewards, wardens',
    };
  }

  /** Until this is called, it answers 503. */
  register(...siteUrls: string[]) {
    return this.order('register', { ...CLIENT, redirect_uris: siteUrls.map((url) => `${url}/sign-in/callback/`) });
  }

  describe(subject: string, claims: object) {
    return this.order('describe', subject, claims);
  }

  async whileDown(work: () => Promise<unknown>) {
    await this.order('goDown');
    await work().finally(() => this.order('comeBack'));
  }

  /** Signs in at `url` as a browser with no cookies would, or with null refuses. Gives the query that it comes back with. */
  async visit(url: string, subject: string | null): Promise<string> {
    const cookies = new Map<string, string>();
    while (url.startsWith(`${this.issuer}/`)) {
      const form = new URLSearchParams(subject === null ? { refuse: 'yes' } : { member: subject });
      const response = await fetch(url, {
        ...(url.includes('/interaction/') && { method: 'POST', body: String(form) }),
        headers: { cookie: [...cookies.values()].join('; '), connection: 'close' },
        redirect: 'manual',
      });
      for (const line of response.headers.getSetCookie()) cookies.set(line.split('=')[0], line.split(';')[0]);
      const [location, body] = [response.headers.get('location'), await response.text()];
      if (!location) throw new Error(`The provider answered ${response.status}: ${body}`);
      url = new URL(location, url).href;
    }
    return new URL(url).search;
  }

  async stop() {
    this.child.disconnect();
    await once(this.child, 'exit');
  }

  private async order(...message: unknown[]) {
    this.child.send(message);
    await once(this.child, 'message');
  }
}
