import { Restoration, type CorePart } from '@bluffhouse/db';
import { openEventStore, type AppendRequest, type EventStore } from '@bluffhouse/event-store';
import { FIRST_ADMIN } from '../accounts/usernames.js';
import type { RebuildRequest } from '../command-line/rebuild-projections.js';
import { OperatorError } from '../platform/operator-error.js';
import type { ServerSettings } from '../platform/settings.js';
import { alignWithLog, requireNoServer } from './adopt-log.js';
import { ownEventsUpTo } from './appends.js';
import type { CheckedBackup } from './check-backup.js';

const MOST_APPENDS_AT_ONCE = 256;

export interface RestoreRequest {
  readonly signal: AbortSignal;
  /** Told after every row, and whenever more events are stored. */
  readonly onProgress: (what: 'rows' | 'events', done: number, all: number) => void;
  readonly onRebuild: RebuildRequest['onProgress'];
}

async function* eventIdsOf({ reader }: CheckedBackup): AsyncGenerator<string> {
  for await (const entry of reader.entries()) if ('stream' in entry) yield* entry.events.map(({ id }) => id);
}

/** EventStoreDB cannot be emptied, so a restore that is repeated goes on after the events that are there. */
async function countRestored(store: EventStore, backup: CheckedBackup, signal: AbortSignal): Promise<number> {
  const ids = eventIdsOf(backup);
  let restored = 0;
  try {
    for await (const { id } of ownEventsUpTo(store, await store.head())) {
      signal.throwIfAborted();
      if (id !== (await ids.next()).value) {
        throw new OperatorError(
          'The event log already holds games that this backup does not. Restore into an empty store: ' +
            'a new EventStoreDB at EVENTSTORE_URL, or without one a new DATA_DIR or DATABASE_URL.',
        );
      }
      restored++;
    }
    return restored;
  } finally {
    await ids.return(undefined);
  }
}

async function* coreOf({ reader, contents }: CheckedBackup, request: RestoreRequest): AsyncIterable<CorePart> {
  let rows = 0;
  for await (const entry of reader.entries()) {
    request.signal.throwIfAborted();
    if ('stream' in entry) return;
    yield entry;
    if ('row' in entry) request.onProgress('rows', ++rows, contents.rows);
  }
}

async function appendAll(
  store: EventStore,
  backup: CheckedBackup,
  skip: number,
  request: RestoreRequest,
): Promise<void> {
  const waiting: AppendRequest[] = [];
  let atOnce = 1;
  let events = 0;
  for await (const entry of backup.reader.entries()) {
    request.signal.throwIfAborted();
    if (!('stream' in entry)) continue;
    events += entry.events.length;
    if (events > skip)
      waiting.push({ stream: entry.stream, expectedRevision: entry.revision - 1, events: entry.events });
    if (waiting.length < atOnce && events < backup.contents.events) continue;
    await store.appendInOrder(waiting.splice(0));
    request.onProgress('events', events, backup.contents.events);
    // Small at first, so that progress shows at once even on a slow store.
    atOnce = Math.min(2 * atOnce, MOST_APPENDS_AT_ONCE);
  }
}

/** Fills an empty installation. Until this has succeeded no server starts there, and it can be run again. */
export async function restore(settings: ServerSettings, backup: CheckedBackup, request: RestoreRequest): Promise<void> {
  const { signal, onRebuild } = request;
  const restoration = await Restoration.open(settings.databaseUrl);
  let store: EventStore | undefined;
  try {
    if (await restoration.isInUse(FIRST_ADMIN)) {
      throw new OperatorError(
        'This installation already has players or games. Restore into an empty one: set DATA_DIR to a new folder, ' +
          'or DATABASE_URL to a new database.',
      );
    }
    store = await openEventStore(settings);
    const restored = await countRestored(store, backup, signal);
    await requireNoServer(settings);
    await restoration.load(backup.header.migrations, coreOf(backup, request));
    await appendAll(store, backup, restored, request);
    await alignWithLog(settings, { signal, onProgress: onRebuild });
    await restoration.finish();
  } finally {
    await Promise.all([store?.close(), restoration.close()]);
  }
}
