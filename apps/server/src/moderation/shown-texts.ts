import { viewEvent, type Lookups, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { GameLog } from '../tables/game-log.js';
import { Texts } from '../texts/texts.js';

interface Sighting {
  /** Of the event that first showed the text. */
  readonly revision: number;
  readonly round: number;
  readonly at: string;
  /** The text, or those of its lines that were shown. */
  readonly parts: Set<string>;
  whole: boolean;
}

export interface ShownText extends Omit<Sighting, 'parts'> {
  readonly id: string;
  readonly kind: string;
  readonly authorId: string;
  readonly hidden: boolean;
  /** As it was typed. */
  readonly text: string;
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
      const sighting = found.get(id) ?? { revision, round, at, parts: new Set<string>(), whole: false };
      for (const part of parts) sighting.parts.add(part);
      sighting.whole ||= shown.has(body);
      found.set(id, sighting);
    }
  }
  return found;
}

/**
 * Finds what people wrote that a whole table was shown, by watching which texts a spectator's events read. So it
 * needs no knowledge of a game, and can reach no secret: not an untold story, nor the undrawn topics of a deck.
 */
@Injectable()
export class ShownTexts {
  constructor(
    private readonly resources: Resources,
    private readonly log: GameLog,
    private readonly texts: Texts,
  ) {}

  /** In the order that they were shown. */
  async at(table: Table): Promise<ShownText[]> {
    const events = (await this.log.read(table.id, -1)).filter(({ revision }) => revision <= table.revision);
    const seen = await this.texts.joinForStaff((lookups) => sightings(table, events, lookups));
    const select = { id: true, kind: true, authorId: true, hidden: true };
    const rows = await this.resources.database.text.findMany({ where: { id: { in: [...seen.keys()] } }, select });
    return [...seen].flatMap(([id, { parts, ...sighting }]) => {
      const row = rows.find((each) => each.id === id);
      return row?.authorId ? [{ ...row, ...sighting, authorId: row.authorId, text: [...parts].join('\n') }] : [];
    });
  }
}
