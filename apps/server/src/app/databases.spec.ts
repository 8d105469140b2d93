import { statSync } from 'node:fs';
import { Locks, isServerConnected, migrate, openDatabase } from '@bluffhouse/db';
import { isInCi, startProxy } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { emptyDatabase, freshDatabase } from '../../../../tools/test/database.js';
import { useScratch } from '../../test/backups.js';
import { PGBOUNCER, startPgBouncer, startPostgresWithTls } from '../../test/databases.js';
import { TestServer, eventually, playOut } from '../../test/harness.js';
import { ON_POSTGRES } from '../../test/stores.js';

const scratch = useScratch();
const start = (DATABASE_URL) => TestServer.start({ ...ON_POSTGRES, DATABASE_URL, LOG_LEVEL: 'silent' });

/** A whole game, as far as a read model: this takes the pool, the log, a lock and a notification. */
async function expectPlay(server) {
  const { id, players } = await server.table({ options: { roundLimit: 1 } });
  expect((await playOut(id, players)).status).toBe('finished');
  await eventually(async () => (await players[0].get(`/players/${players[0].id}/history`)).body.games.length === 1);
}

async function askPool(url, query) {
  const database = openDatabase(url);
  return database.$queryRawUnsafe<any[]>(query).finally(() => database.$disconnect());
}

it("keeps times in UTC whatever a URL's options say, and takes the other options and Prisma's parameters", async () => {
  const query = '?schema=public&connection_limit=3&options=-c%20TimeZone%3DEurope/Paris%20-c%20work_mem%3D7MB';
  const url = (await freshDatabase()) + query;
  expect(await migrate(url)).toEqual([]);
  expect(
    await askPool(url, `select '2026-01-02 03:04Z'::timestamptz as at, current_setting('work_mem') as memory`),
  ).toEqual([{ at: new Date('2026-01-02T03:04Z'), memory: '7MB' }]);
  await expect(migrate(`${url}&sslmod=require`)).rejects.toThrow('unrecognized configuration parameter "sslmod"');
});

describe('a Postgres that takes only TLS, from a private authority', () => {
  let secure;
  beforeAll(async () => (secure = await startPostgresWithTls()));
  afterAll(() => secure.stop());

  const urlWith = (host, query) =>
    `${secure.url.replace('127.0.0.1', host)}?${query.replace('OURS', secure.authority).replace('OTHER', secure.otherAuthority)}`;

  it('runs a server with sslmode=require', async () => {
    const server = await start(urlWith('127.0.0.1', 'sslmode=require'));
    await expectPlay(server).finally(() => server.stop());
  });

  it.each([
    ['127.0.0.1', ''],
    ['127.0.0.1', 'sslmode=require&channel_binding=require'],
    ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=OURS'],
    ['localhost', 'sslmode=verify-full&sslrootcert=OURS'],
  ])('lets both drivers in at %s with "%s"', async (host, query) => {
    await migrate(urlWith(host, query));
    expect(await askPool(urlWith(host, query), 'select ssl from pg_stat_ssl where pid = pg_backend_pid()')).toEqual([
      { ssl: true },
    ]);
  });

  it.each([
    ['localhost', 'sslmode=disable', 'no encryption'],
    ['localhost', 'sslmode=verify-full', 'with sslrootcert'],
    ['localhost', 'sslmode=require&sslrootcert=OTHER', 'with sslrootcert'],
    ['127.0.0.1', 'sslmode=verify-full&sslrootcert=OURS', 'Use a name from its certificate'],
  ])('keeps both drivers out at %s with %s', async (host, query, advice) => {
    const refusal = { name: 'MigrationError', message: expect.stringContaining(advice) };
    await expect(migrate(urlWith(host, query))).rejects.toMatchObject(refusal);
    await expect(askPool(urlWith(host, query), 'select 1')).rejects.toThrow(/certificate|denied|encryption/);
  });

  it('is passed over among several hosts while it takes no writes, as is a host that is down', async () => {
    const url = new URL(await freshDatabase());
    const name = secure.sql(url.pathname.slice(1));
    await secure.sql`create database ${name}`;
    await secure.sql`alter database ${name} set default_transaction_read_only = on`;
    const sql = postgres(url.href, { max: 1 });
    const user = `user_${url.pathname.slice(1)}`;
    for (const each of [sql, secure.sql]) await each.unsafe(`create role ${user} superuser login password 'same'`);
    await sql.end();

    const [first, second] = [await startProxy(url.href), await startProxy(url.href)];
    const hosts = [first, secure, second].map((each) => new URL(each.url).host);
    const several = `postgres://${user}:same@${hosts.join()}${url.pathname}`;
    const server = await start(several);
    try {
      await server.guest();
      first.refuse();
      await eventually(async () => (await server.request('POST', '/guests', { name: 'Ann' })).status === 201);
      await eventually(async () => (await fetch(`${server.url}/health/ready`)).ok);
      await expectPlay(server);
      second.refuse();
      await expect(migrate(several)).rejects.toThrow(`The database at ${hosts.join(', ')} cannot be used`);
    } finally {
      await server.stop();
      await Promise.all([first.close(), second.close()]);
    }
  });
});

it('never goes without TLS where the URL requires it', async () => {
  const url = `${await freshDatabase()}?sslmode=require`;
  await expect(migrate(url)).rejects.toThrow('does not support SSL');
  await expect(askPool(url, 'select 1')).rejects.toThrow('does not support SSL');
});

(PGBOUNCER || isInCi() ? describe : describe.skip)('a default PgBouncer', () => {
  const NODE_CONNECTIONS = 17;
  let pooler, direct;
  beforeAll(async () => (pooler = await startPgBouncer((direct = await emptyDatabase()))));
  afterAll(() => pooler.stop());

  it('carries a first start and a game, and shows whether a server runs', async () => {
    const server = await start(pooler.url);
    try {
      await expectPlay(server);
      const { id, players } = await server.table();
      const paths = ['/lobby', '/me/sessions', `/games/${id}/events`, `/players/${players[0].id}/history`];
      await Promise.all(paths.flatMap((path) => Array.from({ length: 25 }, () => players[0].get(path))));
      // PgBouncer keeps what it has opened, so this is the most that the node had at once.
      const others = `select pid from pg_stat_activity where datname = current_database()
        and backend_type = 'client backend' and pid <> pg_backend_pid()`;
      expect((await askPool(direct, others)).length).toBeLessThanOrEqual(NODE_CONNECTIONS);
      expect(await isServerConnected(pooler.url)).toBe(true);
    } finally {
      await server.stop();
    }
    expect(await isServerConnected(pooler.url)).toBe(false);
  });

  it('has room for a backup while a node holds all its connections', async () => {
    const node = postgres(pooler.url, { max: NODE_CONNECTIONS });
    try {
      await Promise.all(Array.from({ length: NODE_CONNECTIONS }, () => node.reserve()));
      expect(statSync(await scratch.backUp({ DATABASE_URL: pooler.url })).size).toBeGreaterThan(0);
    } finally {
      await node.end({ timeout: 0 });
    }
  });

  it('keeps our settings, and frees the lock of a holder that has gone silent', async () => {
    const settings = `select current_setting('TimeZone') as zone, current_setting('statement_timeout') as timeout`;
    expect(await askPool(pooler.url, settings)).toEqual([{ zone: 'UTC', timeout: '15s' }]);
    const [silent, next] = [new Locks(pooler.url), new Locks(pooler.url)];
    expect([await silent.hold(['a']), await next.hold(['a'])]).toEqual([new Set(['a']), new Set()]);
    await eventually(async () => (await next.hold(['a'])).has('a'));
    await Promise.all([silent.release(), next.release()]);
  });
});
