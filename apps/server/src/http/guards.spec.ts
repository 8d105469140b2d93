import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { eventually, outcome, PASSWORD, TestServer } from '../../test/harness.js';
import { pagesFolder } from '../../test/pages.js';
import { readSettings } from '../platform/settings.js';

const page = (script) => `<script src="/app.js"></script><script>${script}</script>${'<p>Filler</p>'.repeat(1000)}`;
const hashOf = (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

describe('request guards', () => {
  const PAGES = pagesFolder({ 'index.html': page('home()'), '404.html': page('lost()') });
  const servers = {};
  let guest;

  beforeAll(async () => {
    servers.direct = await TestServer.start({ PAGES });
    const { env } = servers.direct;
    servers.proxied = await TestServer.start({
      ...env,
      PORT: '0',
      TRUST_PROXY: '1',
      PUBLIC_URL: 'https://public.test',
    });
    guest = await servers.direct.guest();
  });
  afterAll(() => Promise.all(Object.values(servers).map((server) => server.stop())));

  const viaProxy = { 'x-forwarded-host': 'play.test', 'x-forwarded-proto': 'https' };
  const signIn = (server, headers) =>
    server.request('POST', '/sessions', { username: 'admin', password: PASSWORD }, headers);

  describe('against other sites', () => {
    const fill = (headers, server) => ({
      cookie: `bluffhouse_session=${guest.token}`,
      ...headers,
      ...(headers.origin === 'own' && { origin: server.url }),
    });

    it.each([
      ['a program', 'direct', {}],
      ['our page', 'direct', { origin: 'own', 'sec-fetch-site': 'same-origin' }],
      ['our page over plain HTTP', 'direct', { origin: 'own' }],
      ["our page behind a proxy's password", 'direct', { origin: 'own', authorization: 'Basic dTpw' }],
      ['our page behind a proxy', 'proxied', { origin: 'https://play.test', ...viaProxy }],
      ['our page at PUBLIC_URL', 'proxied', { origin: 'https://public.test' }],
    ])('lets %s use the cookie', async (_, kind, given) => {
      const server = servers[kind];
      const headers = fill(given, server);
      expect(outcome(await server.request('PATCH', '/me', { name: 'Ann' }, headers))).toBe('200');
      const socket = await server.socket(headers);
      expect((await eventually(() => socket.received[0])).type).toBe('welcome');
    });

    it.each([
      ['another site', 'direct', { origin: 'https://other.test', 'sec-fetch-site': 'cross-site' }],
      ['a sister site', 'direct', { 'sec-fetch-site': 'same-site' }],
      ['another site over plain HTTP', 'direct', { origin: 'http://other.test' }],
      ['another port of our host', 'direct', { origin: 'http://127.0.0.1:1' }],
      ['a sandboxed frame', 'direct', { origin: 'null' }],
      ["another site, with a proxy's password", 'direct', { origin: 'http://other.test', authorization: 'Basic dTpw' }],
      ['a host that no trusted proxy named', 'direct', { origin: 'https://play.test', ...viaProxy }],
      ['the plain-HTTP twin of our HTTPS site', 'proxied', { origin: 'http://play.test', ...viaProxy }],
    ])('refuses %s: a change, a sign-in and a socket', async (_, kind, given) => {
      const server = servers[kind];
      const headers = fill(given, server);
      expect(outcome(await server.request('PATCH', '/me', { name: 'Ann' }, headers))).toBe('403 cross-site-request');
      expect(outcome(await signIn(server, given))).toBe('403 cross-site-request');
      await expect(server.socket(headers)).rejects.toThrow('403');
    });

    it('leaves a bearer token alone, and never falls back from it to the cookie', async () => {
      const server = servers.direct;
      const headers = fill({ origin: 'https://other.test' }, server);
      expect(outcome(await guest.request('PATCH', '/me', { name: 'Ann' }, headers))).toBe('200');
      const socket = await server.socket({ ...headers, authorization: `Bearer ${guest.token}` });
      expect((await socket.ask({ type: 'ping' })).type).toBe('pong');
      const empty = await server.request('PATCH', '/me', { name: 'Ann' }, { ...headers, authorization: 'Bearer' });
      expect(outcome(empty)).toBe('401 not-signed-in');
    });
  });

  it('marks the cookie Secure only when a trusted proxy says that the request was HTTPS', async () => {
    const cookieFrom = async (server) => (await signIn(server, viaProxy)).headers.get('set-cookie');
    expect(await cookieFrom(servers.direct)).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect(await cookieFrom(servers.proxied)).toMatch(/; HttpOnly; Secure; SameSite=Lax$/);
  });

  it.each(['true', '10', '10.0.0.0/99', 'loopback,'])('stops start-up for TRUST_PROXY=%s', (TRUST_PROXY) => {
    expect(() => readSettings({ TRUST_PROXY })).toThrow(/^TRUST_PROXY must be off, the number of proxies/);
  });

  describe('the content security policy', () => {
    const open = (path, headers = {}) =>
      fetch(servers.direct.url + path, { headers: { accept: 'text/html', ...headers } });
    const scriptsOf = ({ headers }) => /script-src ([^;]*)/.exec(headers.get('content-security-policy'))[1];

    it("allows each page its own inline scripts, also from a browser's cache and after a rebuild", async () => {
      const home = await open('/');
      expect(scriptsOf(home)).toBe(`'self' ${hashOf('home()')}`);
      expect(home.headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
      const cached = await open('/', { 'if-none-match': home.headers.get('etag'), 'cache-control': 'max-age=0' });
      expect([cached.status, scriptsOf(cached)]).toEqual([304, scriptsOf(home)]);
      expect(scriptsOf(await open('/nowhere/'))).toBe(`'self' ${hashOf('lost()')}`);
      writeFileSync(join(PAGES, 'index.html'), page('rebuilt()'));
      expect(scriptsOf(await open('/'))).toBe(`'self' ${hashOf('rebuilt()')}`);
    });

    it.each(['/api/v1/docs', '/api/v1/me'])('allows %s none', async (path) => {
      const response = await open(path);
      expect([scriptsOf(response), response.headers.get('x-content-type-options')]).toEqual(["'self'", 'nosniff']);
    });
  });

  it('compresses pages and large JSON, but no small answer, and unpacks no request', async () => {
    const encodingOf = async (path) => {
      const response = await fetch(servers.direct.url + path, { headers: { 'accept-encoding': 'gzip' } });
      expect(await response.text()).toMatch(/(<\/p>|})$/);
      return response.headers.get('content-encoding');
    };
    expect(await Promise.all(['/', '/api/v1/openapi.json', '/api/v1/site'].map(encodingOf))).toEqual([
      'gzip',
      'gzip',
      null,
    ]);
    const packed = await guest.request('PATCH', '/me', gzipSync('{"name":"Ann"}'), { 'content-encoding': 'gzip' });
    expect(packed.status).toBe(400);
  });
});
