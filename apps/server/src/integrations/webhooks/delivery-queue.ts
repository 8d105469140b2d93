import { Prisma, type Database } from '@bluffhouse/db';

/** For each hook. Further items wait in the feed, where they cost nothing, so a dead receiver's work is bounded. */
const MOST_WAITING = 1000;
const KEPT_DAYS = { delivered: 7, failed: 30 };
const PRUNED_AT_ONCE = 10_000;

/** For a row of `core.webhooks`: nobody is sending to it, and something is to be sent. */
const IS_READY = Prisma.sql`not paused and (held_until is null or held_until <= now()) and exists (
  select from core.webhook_deliveries where webhook_id = webhooks.id and status = 'waiting' and due_at <= now())`;

interface HookWork {
  readonly id: string;
  /** The feed has items that it has not looked at. */
  readonly isBehind: boolean;
  readonly isReady: boolean;
}

export const findWork = (database: Database): Promise<HookWork[]> => database.$queryRaw`
  select id::text, position < (select coalesce(max(position), 0) from core.feed_items) as "isBehind",
    ${IS_READY} as "isReady"
  from core.webhooks where not paused`;

/**
 * Makes a hook's deliveries for the feed's next items, and moves its place on, in one statement. What happened before
 * the hook was added is left out, though it may reach the feed later, as earlier games do after an upgrade.
 */
export const queueDeliveries = (database: Database, hookId: string): Promise<number> => database.$executeRaw`
  with hook as (
    select *, greatest(0, ${MOST_WAITING}::int - (
      select count(*) from core.webhook_deliveries where webhook_id = webhooks.id and status = 'waiting')) as room
    from core.webhooks where id = ${hookId}::uuid for no key update skip locked),
  wanted as (
    select item.* from hook, lateral (
      select id, position from core.feed_items
      where position > hook.position and at >= hook.created_at and (hook.types = '{}' or type = any(hook.types))
      order by position limit hook.room) item),
  queued as (
    insert into core.webhook_deliveries (id, webhook_id, item_id)
    select gen_random_uuid(), ${hookId}::uuid, id from wanted order by position on conflict do nothing)
  update core.webhooks set position = greatest(hook.position, case
    when (select count(*) from wanted) < hook.room then (select max(position) from core.feed_items)
    else (select max(position) from wanted) end)
  from hook where webhooks.id = hook.id`;

/** Keeps other nodes from sending to a hook for a while. False if it is not ready. */
export const holdHook = async (database: Database, hookId: string, seconds: number): Promise<boolean> =>
  (await database.$executeRaw`
    update core.webhooks set held_until = now() + make_interval(secs => ${seconds}::float8)
    where id = ${hookId}::uuid and ${IS_READY}`) > 0;

export const releaseHook = (database: Database, hookId: string, afterSeconds: number): Promise<number> =>
  database.$executeRaw`
    update core.webhooks set held_until = now() + make_interval(secs => nullif(${afterSeconds}::float8, 0))
    where id = ${hookId}::uuid`;

export async function nextDue(database: Database, hookId: string): Promise<string | undefined> {
  const [due] = await database.$queryRaw<{ id: string }[]>`
    select id::text from core.webhook_deliveries
    where webhook_id = ${hookId}::uuid and status = 'waiting' and due_at <= now() order by due_at, sequence limit 1`;
  return due?.id;
}

export const pruneDeliveries = (database: Database): Promise<number> => database.$executeRaw`
  delete from core.webhook_deliveries where id in (
    select id from core.webhook_deliveries
    where status = 'delivered' and attempted_at < now() - make_interval(days => ${KEPT_DAYS.delivered}::int)
      or status = 'failed' and attempted_at < now() - make_interval(days => ${KEPT_DAYS.failed}::int)
    limit ${PRUNED_AT_ONCE} for update skip locked)`;
