import { peopleOf, viewEvent, type Lookups, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { GameLog } from '../tables/game-log.js';
import { Texts } from '../texts/texts.js';

/** The kind of a ruling's note, and of a question from staff. Players read it, but must not learn who wrote it. */
export const RULING_NOTE = 'ruling';

interface Sighting {
  /** The same for texts that were first shown together: by one event, or in one case. */
  readonly occasion: number | string;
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
      const sighting = found.get(id) ?? { occasion: revision, round, at, parts: new Set<string>(), whole: false };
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
 * To those it adds what was written in the game's cases, which only its players and staff can read.
 */
@Injectable()
export class ShownTexts {
  constructor(
    private readonly resources: Resources,
    private readonly log: GameLog,
    private readonly texts: Texts,
  ) {}

  /** In the order that they were shown, and then those of the cases. */
  async at(table: Table, reader: 'staff' | { readonly playerId: string }): Promise<ShownText[]> {
    const readsCases = reader === 'staff' || peopleOf(table).includes(reader.playerId);
    return [...(await this.inPlay(table)), ...(readsCases ? await this.inCases(table) : [])];
  }

  private async inCases({ id: gameId, superseded, rulings }: Table): Promise<ShownText[]> {
    const { database } = this.resources;
    const messages = await database.caseMessage.findMany({ where: { case: { gameId } }, include: { case: true } });
    const written = [
      ...messages.map(({ textId, caseId, sentAt, case: { round } }) => ({
        textId,
        caseId,
        round,
        at: sentAt.toISOString(),
      })),
      ...[...superseded, ...rulings].map(({ noteId, caseId, round, at }) => ({ textId: noteId, caseId, round, at })),
    ].sort((one, other) => one.at.localeCompare(other.at));
    const rows = await database.text.findMany({ where: { id: { in: written.map(({ textId }) => textId) } } });
    return written.flatMap(({ textId: id, caseId: occasion, round, at }) => {
      const row = rows.find((each) => each.id === id);
      if (!row?.authorId) return [];
      const { kind, authorId, hidden, body: text } = row;
      return [{ id, kind, authorId, hidden, text, occasion, round, at, whole: true }];
    });
  }

  private async inPlay(table: Table): Promise<ShownText[]> {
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
