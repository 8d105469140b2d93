import postgres, { type Sql } from 'postgres';
import { emptyDatabase } from '../../../../tools/test/database.js';
import { closeAfterEach, follow, idsOf, newEvents, PATIENT_MS, until } from '../../test/harness.js';
import { NO_STREAM, openPostgresStore } from '../index.js';
import { AppendListener } from './append-listener.js';

const closing = closeAfterEach();
let url: string;
let sql: Sql;
const open = async () => closing(await openPostgresStore(url, { timeoutMs: PATIENT_MS }));
const database = () => sql(new URL(url).pathname.slice(1));

beforeEach(async () => {
  url = await emptyDatabase();
  sql = postgres(url, { max: 1, onnotice() {} });
  closing({ close: () => sql.end() });
});

/** Runs `body` for each stored event as its transaction commits. */
const atCommit = (body: string) =>
  sql.unsafe(`
    create function probe() returns trigger language plpgsql as $$ begin ${body}; return null; end $$;
    create constraint trigger probe after insert on log.events initially deferred for each row execute function probe()`);

async function lockWaiters() {
  const [{ count }] = await sql`
    select count(*)::int from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
  return count;
}

describe('an append that commits late', () => {
  /** "slow" takes its position first and is held just short of its commit, while "quick" tries to overtake it. */
  async function streamsSeenByAReader() {
    const [first, second] = [await open(), await open()];
    await atCommit(`if new.stream = 'slow' then perform pg_advisory_xact_lock(7); end if`);
    await sql`select pg_advisory_lock(7)`;
    const slow = first.append('slow', NO_STREAM, newEvents(1));
    await until(async () => (await lockWaiters()) === 1);
    let overtook = false;
    const quick = second.append('quick', NO_STREAM, newEvents(1)).then(() => (overtook = true));
    await until(async () => overtook || (await lockWaiters()) === 2);

    const early = await second.readAll(null, 10);
    await sql`select pg_advisory_unlock(7)`;
    await Promise.all([slow, quick]);
    const late = await second.readAll(early.at(-1)?.position ?? null, 10);
    return [...early, ...late].map((event) => event.stream);
  }

  it('is not skipped', async () => {
    expect(await streamsSeenByAReader()).toEqual(['slow', 'quick']);
  });

  it('would be skipped without the lock', async () => {
    await open();
    const [{ source }] = await sql`select pg_get_functiondef('log.write_group'::regproc) as source`;
    await sql.unsafe(source.replace(/perform pg_advisory_xact_lock.*/, ''));
    expect(await streamsSeenByAReader()).toEqual(['quick']);
  });

  it("is not skipped when the database's default isolation is serializable", async () => {
    await sql`alter database ${database()} set default_transaction_isolation = serializable`;
    expect(await streamsSeenByAReader()).toEqual(['slow', 'quick']);
  });
});

it('commits waiting appends in one transaction', async () => {
  const store = await open();
  await Promise.all(Array.from({ length: 50 }, (_, n) => store.append(`s${n}`, NO_STREAM, newEvents(2))));
  const [counts] =
    await sql`select count(*)::int as events, count(distinct xmin::text)::int as commits from log.events`;
  expect(counts).toEqual({ events: 100, commits: 1 });
});

it('stores the rest of a group when Postgres refuses one append', async () => {
  const store = await open();
  await atCommit(`if new.stream = 'c' and new.revision = 1 then raise 'Not this one.'; end if`);
  const appends = [...'abcde'].map((stream) => store.append(stream, NO_STREAM, newEvents(2)));
  const outcomes = await Promise.all(appends.map((append) => append.catch((error) => error.message)));
  expect(outcomes).toEqual([undefined, undefined, 'Not this one.', undefined, undefined]);
  expect((await store.readAll(null, 100)).map((event) => event.stream).join('')).toBe('aabbddee');
});

it.each([
  ['off', 'on'],
  ['local', 'on'],
  ['remote_apply', 'remote_apply'],
])('where synchronous_commit is %s, commits with it %s', async (configured, used) => {
  await sql`alter database ${database()} set synchronous_commit = ${sql.unsafe(configured)}`;
  const store = await open();
  await sql`create table seen (setting text)`;
  await atCommit(`insert into public.seen values (current_setting('synchronous_commit'))`);
  await store.append('a', NO_STREAM, newEvents(1));
  expect([...(await sql`select setting from seen`)]).toEqual([{ setting: used }]);
});

it('carries on after Postgres ends its sessions', async () => {
  const store = await open();
  const events = newEvents(2);
  const subscriber = follow(store, null, ['a']);
  await store.append('a', NO_STREAM, events.slice(0, 1));
  await subscriber.received(1);
  await sql`select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()`;
  await store.append('a', 0, events.slice(1));
  await subscriber.received(2);
  expect(idsOf(subscriber.events)).toEqual(idsOf(events));
});

describe('waking subscribers', () => {
  it('needs no poll, since an append notifies', async () => {
    const store = await open();
    const listener = closing(new AppendListener(url, PATIENT_MS, 3_600_000));
    const { signal } = new AbortController();
    await listener.watch(signal)();
    const woken = listener.watch(signal)();
    await store.append('a', NO_STREAM, newEvents(1));
    await expect(woken).resolves.toBeUndefined();
  });

  it('needs no notification, since they poll', async () => {
    const subscriber = follow(await open(), null, ['a']);
    for (const revision of [0, 1, 2]) {
      await sql`
        insert into log.events (revision, id, stream, type, data, metadata)
        values (${revision}, gen_random_uuid(), 'a', 'Noted', '{}', '{}')`;
      await subscriber.received(revision + 1);
    }
    expect(subscriber.events.map((event) => event.revision)).toEqual([0, 1, 2]);
  });
});

describe('the schema', () => {
  it('is made once when instances start together, and kept when another starts', async () => {
    const [store] = await Promise.all([open(), open(), open(), open()]);
    await store.append('a', NO_STREAM, newEvents(1));
    expect(await (await open()).readStream('a')).toHaveLength(1);
    expect([...(await sql`select version from log.migrations`)]).toEqual([{ version: 1 }]);
  });

  it('is refused if a newer release has upgraded it', async () => {
    await open();
    await sql`insert into log.migrations (version) values (999)`;
    await expect(open()).rejects.toThrow('The event log has schema version 999, which needs a newer Bluffhouse.');
  });

  it('is refused a database that cannot hold all text', async () => {
    url += '_latin';
    await sql`create database ${database()} template template0 encoding 'LATIN1' locale 'C'`;
    await expect(open()).rejects.toThrow('The event log needs a UTF8 database, and this one is LATIN1.');
  });

  it('names a database that does not exist', async () => {
    url += '_missing';
    await expect(open()).rejects.toThrow(/_missing" does not exist/);
  });
});

it('lets a first watch hold up no append during a vacuum, and gives its events meanwhile and afterwards', async () => {
  const [writer, reader] = [await open(), await open()];
  const revisions: number[] = [];
  const drops: unknown[] = [];
  const watch = reader.watchStreams({
    onDrop: (cause) => drops.push(cause),
    onBatch: (events) => void revisions.push(...events.map(({ revision }) => revision)),
  });
  await sql.begin(async (vacuum) => {
    await vacuum`lock table log.events in share update exclusive mode`;
    watch.add('game', NO_STREAM);
    await until(() => drops.length > 0);
    expect(drops[0]).toMatchObject({ cause: { code: '55P03' } });
    await writer.append('game', NO_STREAM, newEvents(1));
    await until(() => revisions.length === 1);
  });
  await until(async () => (await sql`select from pg_trigger where tgname = 'notify_streams'`).count === 1);
  await writer.append('game', 0, newEvents(1));
  await until(() => revisions.length === 2);
  expect(revisions).toEqual([0, 1]);
});
