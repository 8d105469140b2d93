import { readCore } from '@bluffhouse/db';
import { openStorageAsItIs } from '../app/storage.js';
import type { ServerSettings } from '../platform/settings.js';
import { appendsUpTo } from './appends.js';
import { BACKUP_FORMAT, BACKUP_VERSION, tally, type Contents, type Entry, type Header } from './format.js';
import { writeBackup } from './write-backup.js';

export interface BackupRequest {
  readonly path: string;
  /** The version of Bluffhouse that is running. */
  readonly release: string;
  readonly signal: AbortSignal;
  /** Told after every line. */
  readonly onProgress: (soFar: Readonly<Contents>) => void;
}

/**
 * Text is stored before the event that names it, so a snapshot that is taken after the log's end was fixed has all
 * that those events need. It follows at once, which leaves little in it that is newer than the log.
 */
export async function backUp(settings: ServerSettings, request: BackupRequest): Promise<Contents> {
  const { path, release, signal, onProgress } = request;
  const { store, database, close } = await openStorageAsItIs(settings);
  // The tables are read on another connection, and a pooler may have none to spare.
  await database.$disconnect();
  const contents = { games: 0, events: 0, rows: 0 };

  function counted(entry: Entry): Entry {
    signal.throwIfAborted();
    tally(contents, entry);
    onProgress(contents);
    return entry;
  }

  async function* lines(): AsyncIterable<Header | Entry> {
    const head = await store.head();
    const header = { format: BACKUP_FORMAT, version: BACKUP_VERSION, release } as const;
    for await (const part of readCore(settings.databaseUrl)) {
      yield 'migrations' in part ? { ...header, createdAt: new Date().toISOString(), ...part } : counted(part);
    }
    for await (const append of appendsUpTo(store, head)) yield counted(append);
  }

  await writeBackup(path, lines()).finally(close);
  return contents;
}
