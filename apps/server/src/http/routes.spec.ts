import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { openDatabase } from '@bluffhouse/db';
import { TestServer } from '../../test/harness.js';
import { pagesFolder } from '../../test/pages.js';
import { CALLERS, ROUTES } from '../../test/routes.js';
import { AccessGuard } from './auth/access.guard.js';
import { newSession } from './auth/tokens.js';

const REFUSALS = ['not-signed-in', 'session-ended', 'account-needed', 'not-allowed'];

describe('the table of all routes', () => {
  const PAGES = pagesFolder({ 'index.html': '<p>Home</p>', '_next/static/index.html': 'A hashed file' });
  const registered = new Set<string>();
  let server, database;

  function noteRoute({ method, url }) {
    const path = url.startsWith('/api/v1/') ? url.slice('/api/v1'.length) : `~${url}`;
    for (const each of [method].flat()) {
      // HEAD shares its GET's rules, and what lies below the API docs is that page's own files.
      const route = `${each === 'HEAD' ? 'GET' : each} ${path}`;
      registered.add(route.replace(/^GET \/docs\/.*/, 'GET /docs'));
    }
  }

  beforeAll(async () => {
    const watch = ({ fastify }) => fastify.addHook('onRoute', noteRoute);
    subscribe('fastify.initialization', watch);
    server = await TestServer.start({ PAGES }).finally(() => unsubscribe('fastify.initialization', watch));
    database = openDatabase(server.env.DATABASE_URL);
  });
  afterAll(() => Promise.all([server.stop(), database.$disconnect()]));

  /** A new one each time, since a route may end its caller. They are put straight in, which spares hashing passwords. */
  async function headersOf(caller) {
    if (caller === 'anonymous') return {};
    const { token, row } = newSession();
    const id = randomUUID();
    const account = caller === 'guest' ? {} : { username: id, passwordHash: 'none', role: caller };
    await database.player.create({ data: { id, name: caller, ...account, sessions: { create: row } } });
    return { authorization: `Bearer ${token}` };
  }

  async function verdict(route, caller) {
    const [method, pattern] = route.split(' ');
    const path = pattern.replace('*', '').replace(/:\w+/g, () => randomUUID());
    const url = server.url + (path.startsWith('~') ? path.slice(1) : `/api/v1${path}`);
    const response = await fetch(url, { method, headers: await headersOf(caller) });
    const text = await response.text();
    const code = response.ok ? undefined : JSON.parse(text).code;
    if (response.status >= 500 || code === 'no-such-route') return `broken: ${text}`;
    return REFUSALS.includes(code) ? response.status : 'let in';
  }

  it('lists exactly the routes that the server has: add a line to test/routes.ts', () => {
    expect(Object.keys(ROUTES).sort()).toEqual([...registered].sort());
  });

  it.each(Object.entries(ROUTES))('%s refuses everyone below %s', async (route, least) => {
    const wanted = CALLERS.map((caller, rank) => {
      if (rank >= CALLERS.indexOf(least)) return [caller, 'let in'];
      return [caller, caller === 'anonymous' ? 401 : 403];
    });
    expect(await Promise.all(CALLERS.map(async (caller) => [caller, await verdict(route, caller)]))).toEqual(wanted);
  });

  it('closes a route that states no access', () => {
    const context = { switchToHttp: () => ({ getRequest: () => ({ routeOptions: { config: {} } }) }) };
    expect(() => new AccessGuard().canActivate(context)).toThrow('does not allow');
  });
});
