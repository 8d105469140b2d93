import type { RecordedEvent, Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { GameLog } from '../tables/game-log.js';
import type { Reading } from '../texts/lookups.js';
import { readingOf, Texts } from '../texts/texts.js';
import { UpdateWriter, type Onlooker } from './update-writer.js';

export interface Update<To> {
  readonly to: To;
  readonly json: string;
}

/** Gathers the events, names and texts that a table's pushes need. */
@Injectable()
export class Updates {
  constructor(
    private readonly texts: Texts,
    private readonly log: GameLog,
  ) {}

  /** A message for each onlooker. The store is read only for what `recent` lacks. */
  async write<To extends Onlooker>(
    kind: 'update' | 'revised',
    table: Table,
    onlookers: readonly To[],
    recent: readonly RecordedEvent[] = [],
  ): Promise<Update<To>[]> {
    const after = onlookers.reduce((least, { revision }) => Math.min(least, revision), table.revision);
    const known = recent[0] && recent[0].revision <= after + 1 ? recent : await this.eventsAfter(table, after);
    const writeIn = async (reading: Reading, readers: readonly To[]): Promise<Update<To>[]> => {
      const { shared, own } = await this.texts.joinForAll(reading, (lookups, readerId) => {
        const writer = new UpdateWriter(table, known, lookups);
        const theirs = readerId ? readers.filter(({ viewer }) => viewer === readerId) : readers;
        return theirs.map((to) => ({ to, json: writer[kind](to) }));
      });
      if (own.size === 0) return shared;
      return [...shared.filter(({ to }) => !own.has(to.viewer ?? '')), ...[...own.values()].flat()];
    };
    const strangers = onlookers.filter(({ isStranger }) => isStranger);
    if (strangers.length === 0) return writeIn(table.settings, onlookers);
    const others = onlookers.filter(({ isStranger }) => !isStranger);
    return [...(await writeIn(table.settings, others)), ...(await writeIn(readingOf(table, null), strangers))];
  }

  private async eventsAfter(table: Table, after: number): Promise<RecordedEvent[]> {
    if (after >= table.revision) return [];
    return (await this.log.read(table.id, after)).filter(({ revision }) => revision <= table.revision);
  }
}
