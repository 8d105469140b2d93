import type { RecordedEvent } from '@bluffhouse/engine';
import type { EventStore, LogEvent } from '@bluffhouse/event-store';
import type { Sql } from 'postgres';
import type { Ledger } from './ledger.js';
import type { Outage } from './probe.js';
import type { Rig } from './rig.js';
import { comesTrue } from './waiting.js';

export interface CausedFault {
  readonly kind: string;
  /** Null if a node never recovered. */
  readonly recoveryMs: number | null;
}

interface Stored {
  /** Each game's events, by its id. */
  readonly log: ReadonlyMap<string, readonly RecordedEvent[]>;
  /** Typed text and players' names, by id. */
  readonly texts: ReadonlyMap<string, string>;
  /** The rows of the read models as the nodes left them, and after a rebuild. */
  readonly projected: readonly string[];
  readonly rebuilt: readonly string[];
}

/** All that a run is judged by. */
export interface Evidence extends Ledger, Stored {
  readonly faults: readonly CausedFault[];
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

async function readLog(store: EventStore): Promise<Stored['log']> {
  const log = new Map<string, RecordedEvent[]>();
  for (let after: string | null = null; ;) {
    // The store knows nothing of what the engine puts in an event's metadata.
    const page = (await store.readAll(after, 1000)) as (LogEvent & RecordedEvent)[];
    if (page.length === 0) return log;
    for (const event of page) {
      const gameId = event.stream.replace(/^game-/, '');
      const events = log.get(gameId) ?? [];
      events.push(event);
      log.set(gameId, events);
      after = event.position;
    }
  }
}

/** Reads what is stored once play is over, and then has the read models rebuilt. It stops the nodes. */
export async function gatherStored(rig: Rig): Promise<Stored> {
  const { sql, store } = rig;
  const hasCaughtUp = async (): Promise<boolean> => {
    const head = await store.head();
    return (await sql`select position from read.checkpoints`).every(({ position }) => position === head);
  };
  // The first query may be the one that finds its connection ended by a restart.
  await comesTrue(() => hasCaughtUp().catch(() => false));
  await rig.stopNodes('SIGTERM');
  const projected = await readModels(sql);
  await rig.rebuild();
  const texts = await sql<{ id: string; body: string }[]>`
    select id, body from core.texts union all select id, name from core.players`;
  return {
    projected,
    rebuilt: await readModels(sql),
    log: await readLog(store),
    texts: new Map(texts.map(({ id, body }) => [id, body])),
  };
}
