import { peopleOf, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { GameJobs } from '../tables/game-jobs.js';
import { job as findSightings, type Sighting } from './sightings.job.js';

/** The kind of a ruling's note, and of a question from staff. Players read it, but must not learn who wrote it. */
export const RULING_NOTE = 'ruling';

export interface ShownText extends Omit<Sighting, 'parts'> {
  readonly id: string;
  readonly kind: string;
  readonly authorId: string;
  readonly hidden: boolean;
  /** As it was typed. */
  readonly text: string;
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
    private readonly jobs: GameJobs,
  ) {}

  /** In the order that they were shown, and then those of the cases. */
  async at(table: Table, reader: 'staff' | { readonly playerId: string }): Promise<ShownText[]> {
    const readsCases = reader === 'staff' || peopleOf(table).includes(reader.playerId);
    return [
      ...(await this.inPlay(table, reader === 'staff' ? reader : reader.playerId)),
      ...(readsCases ? await this.inCases(table) : []),
    ];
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

  private async inPlay(table: Table, readerId: string): Promise<ShownText[]> {
    const seen = await this.jobs.run(readerId, findSightings, table.id, {});
    const select = { id: true, kind: true, authorId: true, hidden: true };
    const rows = await this.resources.database.text.findMany({ where: { id: { in: seen.map(([id]) => id) } }, select });
    return seen.flatMap(([id, { parts, ...sighting }]) => {
      const row = rows.find((each) => each.id === id);
      return row?.authorId ? [{ ...row, ...sighting, authorId: row.authorId, text: [...parts].join('\n') }] : [];
    });
  }
}
