import { readDatabaseUrl } from './read-url.js';

const read = (url, env = {}) => readDatabaseUrl(url, env);
const at = (host, port = 5432) => ({ host, port });

it.each([
  ['postgresql://', { addresses: [at('localhost')], user: undefined, tls: 'prefer', sessionKind: undefined }],
  ['postgres://ann:p%40ss%2F@db:6432/my%20games', { user: 'ann', password: 'p@ss/', database: 'my games' }],
  ['postgres://ann@x.org:1@#:%+@db/games\r\n', { user: 'ann@x.org', password: '1@#:%+', database: 'games' }],
  ['postgres://a:1,[::1]:2,c/games', { addresses: [at('a', 1), at('::1', 2), at('c')], sessionKind: 'read-write' }],
  ['postgres://x/y?host=a,b&port=7&dbname=z&password=a+b', { addresses: [at('a', 7), at('b', 7)], password: 'a+b' }],
  ['postgres://%2Frun%2Fpostgresql/games?sslmode=require', { addresses: [at('/run/postgresql')], tls: false }],
  ['postgres:///games?host=/run/postgresql', { addresses: [at('/run/postgresql')], database: 'games' }],
  ['postgres://db?schema=public&connection_limit=5&pgbouncer=true&keepalives=1', { options: undefined }],
  ['postgres://db?options=-c+work_mem%3D8MB&search_path=a,%20b', { options: '-c work_mem=8MB -c search_path=a,\\ b' }],
  ['postgres://db?ssl=true', { tls: { rejectUnauthorized: false } }],
  ['postgres://db?sslmode=disable&connect_timeout=3', { tls: false, connectSeconds: 3 }],
])('reads %s', (url, expected) => expect(read(url)).toMatchObject(expected));

it("takes what the URL leaves out from libpq's variables", () => {
  const env = { PGHOST: 'other', PGPORT: '7', PGPASSWORD: 'secret', PGSSLMODE: 'disable' };
  expect(read('postgres://db/games', env)).toMatchObject({ addresses: [at('db', 7)], password: 'secret', tls: false });
});

it.each(['sslmode=verify-ca', 'sslmode=verify-full', 'sslrootcert=system'])('checks all of %s by default', (query) => {
  expect(read(`postgres://db?${query}`).tls).toEqual({});
});

it.each([
  ['mysql://ann:hunter2@db', /URL$/],
  ['postgres://ann:hunter2/x@db', /percent-encoded/],
  ['postgres://ann:hunter2@db:70000', /ports from 1/],
  ['postgres://ann:hunter2@::1/games', /square brackets/],
  ['postgres://a,b,c?port=1,2', /one for each host/],
  ['postgres://db?hunter2', /name=value/],
  ['postgres://db?sslmode=hunter2', /sslmode is one of disable/],
  ['postgres://db?sslrootcert=/hunter2.pem', /sslrootcert names a file that can be read \(ENOENT\)/],
  [`postgres://db?sslrootcert=${process.cwd()}/package.json`, /PEM/],
  ['postgres://db?sslcrl=hunter2', /without sslcrl/],
  ['postgres://db?gssencmode=require', /gssencmode/],
  ['postgres://db?connect_timeout=soon', /connect_timeout/],
  ['postgres://db?target_session_attrs=best', /target_session_attrs/],
])('refuses %s, naming the cause and no value', (url, cause) => {
  expect(() => read(url)).toThrow(cause);
  expect(() => read(url)).not.toThrow('hunter2');
});
