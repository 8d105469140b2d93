import type { RecordedEvent } from '@bluffhouse/engine';
import type { EventStore, LogEvent } from '@bluffhouse/event-store';
import type { Sql } from 'postgres';
import type { Told } from './follower.js';
import type { Ledger } from './ledger.js';
import type { Outage } from './probe.js';
import type { Rig } from './rig.js';

export interface CausedFault {
  readonly kind: string;
  /** Null if a node never recovered. */
  readonly recoveryMs: number | null;
}

interface Stored {
  /** Each game's events, by its id. */
  readonly log: ReadonlyMap<string, readonly RecordedEvent[]>;
  /** The same events, in the order of the whole log. */
  readonly inOrder: readonly { readonly gameId: string; readonly event: RecordedEvent }[];
  /** The ids of the feed's items, in order. */
  readonly feedAfterRebuild: readonly string[];
  /** Typed text and players' names, by id. */
  readonly texts: ReadonlyMap<string, string>;
  /** The rows of the read models as the nodes left them, and after a rebuild. */
  readonly projected: readonly string[];
  readonly rebuilt: readonly string[];
}

/** All that a run is judged by. */
export interface Evidence extends Ledger, Stored {
  readonly faults: readonly CausedFault[];
  readonly told: Told;
  readonly outages: readonly Outage[];
  readonly mishaps: readonly string[];
}

/** In the schema `read`, but not made from the log. */
const NOT_PROJECTED = ['checkpoints', 'online_players'];

async function readModels(sql: Sql): Promise<string[]> {
  const tables = await sql<
    { name: string }[]
  >`select tablename as name from pg_tables where schemaname = 'read' order by 1`;
  const rows: string[] = [];
  for (const table of tables.map(({ name }) => name).filter((name) => !NOT_PROJECTED.includes(name))) {
    const found = await sql<{ text: string }[]>`select t::text as text from read.${sql(table)} t`;
    for (const { text } of found) rows.push(`${table} ${text}`);
  }
  return rows;
}

async function readLog(store: EventStore): Promise<Pick<Stored, 'log' | 'inOrder'>> {
  const inOrder: Stored['inOrder'][number][] = [];
  const log = new Map<string, RecordedEvent[]>();
  for (let after: string | null = null; ;) {
    // The store knows nothing of what the engine puts in an event's metadata.
    const page = (await store.readAll(after, 1000)) as (LogEvent & RecordedEvent)[];
    if (page.length === 0) return { log, inOrder };
    for (const event of page) {
      const gameId = event.stream.replace(/^game-/, '');
      const events = log.get(gameId) ?? [];
      events.push(event);
      log.set(gameId, events);
      inOrder.push({ gameId, event });
      after = event.position;
    }
  }
}

/** Reads what is stored once play is over, and then has the read models rebuilt. It stops the nodes. */
export async function gatherStored(rig: Rig): Promise<Stored> {
  const { sql, store } = rig;
  await rig.untilProjected();
  await rig.stopNodes('SIGTERM');
  const projected = await readModels(sql);
  await rig.rebuild();
  const texts = await sql<{ id: string; body: string }[]>`
    select id, body from core.texts union all select id, name from core.players`;
  const items = await sql<{ id: string }[]>`select id from core.feed_items order by position`;
  return {
    projected,
    rebuilt: await readModels(sql),
    ...(await readLog(store)),
    feedAfterRebuild: items.map(({ id }) => id),
    texts: new Map(texts.map(({ id, body }) => [id, body])),
  };
}
