import type { Database } from '@bluffhouse/db';
import type { EventStore, Position } from '@bluffhouse/event-store';
import { OperatorError } from '../platform/operator-error.js';
import { streamOf } from '../tables/game-log.js';

/** A checkpoint is the position of an event, so it is either the log's head or has events after it. */
async function holds(store: EventStore, head: Position | null, position: Position): Promise<boolean> {
  if (head === null || head === position) return head !== null;
  try {
    return (await store.readAll(position, 1)).length > 0;
  } catch {
    // Each store has its own way to refuse another's position. One that is away fails this call too.
    await store.ping();
    return false;
  }
}

/** It reads one event for each checkpoint, and one game. Its SQL must also suit a database that is not yet upgraded. */
async function differenceFrom(store: EventStore, database: Database): Promise<string | null> {
  // Read before the log, which is therefore at least as far on, whatever other nodes do meanwhile.
  const checkpoints = await database.$queryRaw<{ position: Position }[]>`
    select distinct position from read.checkpoints where position is not null`;
  const [newest] = await database.$queryRaw<{ id: string }[]>`
    select id::text from read.all_games games order by created_at desc, games.id desc limit 1`;
  if (checkpoints.length === 0) return null;

  const head = await store.head();
  if (head === null) return 'it is empty';
  if (newest && (await store.readStream(streamOf(newest.id))).length === 0) return `it lacks the game ${newest.id}`;
  const held = await Promise.all(checkpoints.map(({ position }) => holds(store, head, position)));
  const missed = checkpoints[held.indexOf(false)];
  return missed ? `it has no event at position ${missed.position}` : null;
}

/** Projections that went on in another log would skip events or count them twice, and say nothing. */
export async function requireSameLog(store: EventStore, database: Database, isEventStoreDb: boolean): Promise<void> {
  const difference = await differenceFrom(store, database);
  if (difference === null) return;
  const where = isEventStoreDb ? 'at EVENTSTORE_URL' : 'in Postgres (EVENTSTORE_URL is not set)';
  throw new OperatorError(
    [
      `The event log ${where} is not the one that this database's read models were built from: ${difference}.`,
      '- If a setting is wrong, put EVENTSTORE_URL and DATABASE_URL back as they were. Nothing has been lost.',
      '- To move to another store, run "bluffhouse backup" with the old settings, and "bluffhouse restore" into an empty database with the new.',
      '- To go on with this log as it is, run "bluffhouse rebuild --adopt-log". Games that it lacks are given up, with their disputes.',
    ].join('\n'),
  );
}
