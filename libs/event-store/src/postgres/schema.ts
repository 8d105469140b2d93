import type { Sql } from 'postgres';

export const CHANNEL = 'bluffhouse_log';

// Advisory locks, as (class, key). The class spells "blog" in ASCII.
const MIGRATION_LOCK = '1651273575, 1';
const APPEND_LOCK = '1651273575, 2';

/** Applied in order, once each. A released migration never changes. */
const MIGRATIONS = [
  `
  -- Data and metadata are JSON kept as text: jsonb cannot hold NUL or a lone surrogate, and it reorders keys.
  create table log.events (
    position bigint generated always as identity primary key,
    revision integer not null,
    id uuid not null,
    stream text collate "C" not null,
    type text not null,
    data text not null,
    metadata text not null,
    unique (stream, revision)
  );

  -- Stores a group of appends, at most one for each stream. The first two arrays have an item for each append and the
  -- rest one for each event, where "owners" is the number of its append. Returns the numbers of those that conflict.
  -- Without sequential scans, a plan cached while the table is small stays good as it grows.
  create function log.write_group(
    streams text[], expected bigint[],
    owners integer[], revisions bigint[], ids uuid[], types text[], payloads text[], annotations text[]
  ) returns integer[] language plpgsql
  set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
  declare
    mismatched integer[];
  begin
    -- Held until the commit is visible, so positions become visible in order.
    perform pg_advisory_xact_lock(${APPEND_LOCK});

    mismatched := array(
      select a.number from unnest(streams, expected) with ordinality a (stream, revision, number)
      where a.revision <> coalesce(
        (select e.revision from log.events e where e.stream = a.stream order by e.revision desc limit 1), -1));

    insert into log.events (revision, id, stream, type, data, metadata)
    select p.revision, p.id, streams[p.owner], p.type, p.data, p.metadata
    from unnest(owners, revisions, ids, types, payloads, annotations)
      with ordinality p (owner, revision, id, type, data, metadata, number)
    where p.owner <> all (mismatched)
    order by p.number;
    if found then perform pg_notify('${CHANNEL}', ''); end if;

    if cardinality(mismatched) = 0 then return mismatched; end if;
    -- A mismatched append whose events are all in their places is a retry, not a conflict.
    return array(
      select distinct p.owner from unnest(owners, revisions, ids) p (owner, revision, id)
      where p.owner = any (mismatched) and p.id is distinct from
        (select e.id from log.events e where e.stream = streams[p.owner] and e.revision = p.revision));
  end $$;

  -- Takes each list as lines of text, which need no escaping. It commits by itself, so that a client that stalls
  -- cannot keep the lock.
  create procedure log.append(
    streams text, expected text,
    owners text, revisions text, ids text, types text, payloads text, annotations text,
    inout conflicts integer[] default null
  ) language plpgsql as $$
  begin
    if current_setting('synchronous_commit') not in ('on', 'remote_apply') then
      set local synchronous_commit = on;
    end if;
    conflicts := log.write_group(
      string_to_array(streams, chr(10)), string_to_array(expected, chr(10))::bigint[],
      string_to_array(owners, chr(10))::integer[], string_to_array(revisions, chr(10))::bigint[],
      string_to_array(ids, chr(10))::uuid[], string_to_array(types, chr(10)),
      string_to_array(payloads, chr(10)), string_to_array(annotations, chr(10)));
    commit;
  end $$;
  `,
];

const steps = MIGRATIONS.map(
  (migration, index) => `
    if applied < ${index + 1} then
      execute $migration$ ${migration} $migration$;
      insert into log.migrations (version) values (${index + 1});
    end if;`,
);

/** One message and one transaction, so that a node that stalls or dies midway holds nobody up. */
const SCRIPT = `
  select pg_advisory_xact_lock(${MIGRATION_LOCK});
  do $script$
  declare
    applied integer;
  begin
    if current_setting('server_encoding') <> 'UTF8' then
      raise 'The event log needs a UTF8 database, and this one is %.', current_setting('server_encoding');
    end if;
    if to_regclass('log.migrations') is null then
      create schema if not exists log;
      create table log.migrations (version integer primary key, applied_at timestamptz not null default now());
    end if;
    applied := (select coalesce(max(version), 0) from log.migrations);
    if applied > ${MIGRATIONS.length} then
      raise 'The event log has schema version %, which needs a newer Bluffhouse.', applied;
    end if;
    ${steps.join('')}
  end $script$`;

/**
 * Streams whose names end alike share a channel, which makes 256 for names that end in a UUID. Postgres compares each
 * notice with every channel of every listener, so a channel for each stream would cost it too much.
 */
export const channelOf = (stream: string): string =>
  `${CHANNEL}_${Buffer.from(Array.from(stream.slice(-4)).slice(-2).join('')).toString('hex')}`;

/**
 * It is no migration: an older release can still open the log, and a site with one node never pays for it. It fails at
 * once during a vacuum, since appends would queue behind a `create trigger` that waits.
 */
const STREAM_NOTICES = `
  select pg_advisory_xact_lock(${MIGRATION_LOCK});
  do $script$ begin
    if exists (select from pg_trigger where tgrelid = 'log.events'::regclass and tgname = 'notify_streams') then
      return;
    end if;
    lock table log.events in share update exclusive mode nowait;
    create or replace function log.notify_streams() returns trigger language plpgsql as $$
    begin
      perform pg_notify('${CHANNEL}_' || encode(convert_to(right(stream, 2), 'UTF8'), 'hex'), max(revision) || ' ' || stream)
      from added group by stream;
      return null;
    end $$;
    create trigger notify_streams after insert on log.events referencing new table as added
      for each statement execute function log.notify_streams();
  end $script$`;

/** From now on, each append is announced on its stream's channel, as its last revision and the stream's name. */
export async function addStreamNotices(sql: Sql): Promise<void> {
  await sql.unsafe(STREAM_NOTICES).simple();
}

export async function migrate(sql: Sql): Promise<void> {
  await sql.unsafe(SCRIPT).simple();
}
