import { z } from 'zod';
import { tournamentIdOf } from '../platform/tournament-streams.js';

export const BACKUP_FORMAT = 'bluffhouse-backup';
/** Goes up only if an older release would misread the lines. Every earlier version must stay readable. */
export const BACKUP_VERSION = 1;

const count = z.int().min(0);
// Not `z.object`, which would copy it, and drop what it does not know.
const anyObject = z.custom<object>((value) => typeof value === 'object' && value !== null);

export const headerSchema = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.literal(BACKUP_VERSION),
  release: z.string(),
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});
export type Header = z.infer<typeof headerSchema>;

const appendSchema = z.object({
  stream: z.string(),
  /** Of its first event. */
  revision: count,
  events: z.array(z.object({ id: z.guid(), type: z.string(), data: anyObject, metadata: anyObject })).min(1),
});
export type Append = z.infer<typeof appendSchema>;

/** The lines between the header and the end, by their first key. */
export const ENTRY_SCHEMAS = {
  table: z.object({ table: z.string(), columns: z.array(z.string()), types: z.array(z.string()) }),
  row: z.object({ row: z.array(z.string().nullable()) }),
  sequence: z.object({ sequence: z.string(), value: z.string() }),
  stream: appendSchema,
};
export type Entry = z.infer<(typeof ENTRY_SCHEMAS)[keyof typeof ENTRY_SCHEMAS]>;

/** The last line. Its hash is of all the lines before it, each ended by a line feed. */
export const endSchema = z.object({ sha256: z.string() });

export interface Contents {
  games: number;
  events: number;
  rows: number;
}

export function tally(contents: Contents, entry: Entry): void {
  if ('row' in entry) contents.rows++;
  if (!('stream' in entry)) return;
  contents.events += entry.events.length;
  if (entry.revision === 0 && !tournamentIdOf(entry)) contents.games++;
}
