import { ALL_GAMES } from '@bluffhouse/catalog';
import { readMigrations } from '@bluffhouse/db';
import { TABLE_UPCASTERS, type EventMetadata } from '@bluffhouse/engine';
import { TOURNAMENT_UPCASTERS } from '@bluffhouse/tournament';
import { OperatorError } from '../platform/operator-error.js';
import { tally, type Append, type Contents, type Header } from './format.js';
import { BackupReader, fromNewerRelease } from './read-backup.js';

export interface CheckedBackup {
  readonly reader: BackupReader;
  readonly header: Header;
  readonly contents: Contents;
}

export interface CheckRequest {
  readonly path: string;
  /** The version of Bluffhouse that is running. */
  readonly release: string;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (progress: number) => void;
}

const ALL_UPCASTERS = [TABLE_UPCASTERS, TOURNAMENT_UPCASTERS, ...ALL_GAMES.map((game) => game.upcasters)];

function isKnown({ type, metadata }: Append['events'][number]): boolean {
  const { version } = metadata as EventMetadata;
  return ALL_UPCASTERS.some((upcasters) => version <= (upcasters[type]?.length ?? -1) + 1);
}

/** A pre-release counts as its release. */
const isNewer = (release: string, than: string): boolean =>
  release.replace(/[-+].*/, '').localeCompare(than.replace(/[-+].*/, ''), 'en', { numeric: true }) > 0;

async function requireKnownMigrations(path: string, { migrations }: Header): Promise<void> {
  const known = await readMigrations();
  for (const { name, checksum } of migrations) {
    const ours = known.find((migration) => migration.name === name);
    if (!ours) throw fromNewerRelease(path, `it has the migration ${name}, which this one lacks`);
    if (ours.checksum === checksum) continue;
    throw new OperatorError(
      `${path} was made by a build of Bluffhouse whose migration ${name} differs from this one's.`,
    );
  }
}

/** Reads a backup to its end, and needs no database. The caller closes the reader. */
export async function checkBackup({ path, release, signal, onProgress }: CheckRequest): Promise<CheckedBackup> {
  const reader = await BackupReader.open(path);
  try {
    const header = await reader.header();
    const contents = { games: 0, events: 0, rows: 0 };
    let unknown: string | undefined;
    for await (const entry of reader.entries()) {
      signal.throwIfAborted();
      tally(contents, entry);
      if ('stream' in entry) unknown ??= entry.events.find((event) => !isKnown(event))?.type;
      onProgress(reader.progress);
    }
    // Judged last, so that damage is never taken for a newer release.
    if (isNewer(header.release, release)) throw fromNewerRelease(path, `${header.release}, and this is ${release}`);
    await requireKnownMigrations(path, header);
    if (unknown !== undefined) throw fromNewerRelease(path, `this one cannot read its ${unknown} events`);
    return { reader, header, contents };
  } catch (error) {
    await reader.close();
    throw error;
  }
}
