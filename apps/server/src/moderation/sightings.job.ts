import { findGame } from '@bluffhouse/catalog';
import { replay, viewEvent, type Lookups, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { joinerOf, readGame, type GameSource } from '../tables/game-source.js';
import { defineJob } from '../workers/job.js';

export interface Sighting {
  /** The same for texts that were first shown together: by one event, or in one case. */
  readonly occasion: number | string;
  readonly round: number;
  readonly at: string;
  /** The text, or those of its lines that were shown. */
  readonly parts: Set<string>;
  whole: boolean;
}

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

function sightings(table: Table, events: readonly RecordedEvent[], lookups: Lookups): Map<string, Sighting> {
  const found = new Map<string, Sighting>();
  for (const event of events) {
    const read = new Set<string>();
    const readText = (id: string): string => (read.add(id), lookups.readText(id));
    const { revision, round, at, data } = viewEvent(table, event, null, { ...lookups, readText });
    for (const id of read) {
      const shown = new Set(stringsIn(data));
      const body = lookups.readText(id);
      const parts = shown.has(body) ? [body] : body.split('\n').filter((line) => shown.has(line));
      if (parts.length === 0) continue;
      const sighting = found.get(id) ?? { occasion: revision, round, at, parts: new Set<string>(), whole: false };
      for (const part of parts) sighting.parts.add(part);
      sighting.whole ||= shown.has(body);
      found.set(id, sighting);
    }
  }
  return found;
}

export const job = defineJob(import.meta.url, async (gameId: string, main: GameSource) => {
  const events = await readGame(main, gameId);
  const table = replay(events, findGame);
  if (!table) return [];
  return joinerOf(main)({ wordFilter: false, asTyped: true }, (lookups) => [...sightings(table, events, lookups)]);
});
