import { newAccount, PASSWORD, succeeded, TestPlayer, type TestServer } from './harness.js';

let networks = 0;

/** Keeps cookies as a browser does. Its address counts on a server with `TRUST_PROXY=loopback`. */
export class TestBrowser {
  readonly cookies = new Map<string, string>();

  constructor(
    public server: TestServer,
    public address = `2001:db8:${(++networks).toString(16)}::1`,
  ) {}

  async request(method: string, path: string, body?: unknown) {
    const cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    const answer = await this.server.request(method, path, body, { cookie, 'x-forwarded-for': this.address });
    for (const line of answer.headers.getSetCookie()) {
      const [name, value] = line.split(';')[0].split('=');
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return answer;
  }

  private async enter(path: string, body: { name?: string; username?: string; password?: string }) {
    const { playerId, token } = succeeded(await this.request('POST', path, body));
    return new TestPlayer(this.server, playerId, token, body.username);
  }

  guest = (name = 'Guest') => this.enter('/guests', { name });
  account = (name = 'Member') => this.enter('/accounts', newAccount(name));
  signIn = ({ username }: TestPlayer) => this.enter('/sessions', { username, password: PASSWORD });
}
