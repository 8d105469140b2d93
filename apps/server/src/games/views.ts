import type { EventView, View } from '@bluffhouse/contracts';
import { viewEvent, viewTable, type RecordedEvent, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Texts } from '../texts/texts.js';
import { GameLog } from './game-log.js';

/** Serves a table through one viewer's filter. A null viewer sees no seat's secrets. */
@Injectable()
export class Views {
  constructor(
    private readonly texts: Texts,
    private readonly log: GameLog,
  ) {}

  ofTable(table: Table, viewer: string | null): Promise<View> {
    return this.texts.join(table.settings, (lookups) => viewTable(table, viewer, lookups));
  }

  /** The events after a revision, up to the table's own. The store is read only for what `recent` lacks. */
  async ofEvents(
    table: Table,
    viewer: string | null,
    after: number,
    recent: readonly RecordedEvent[] = [],
  ): Promise<EventView[]> {
    if (after >= table.revision) return [];
    const known = recent[0] && recent[0].revision <= after + 1 ? recent : await this.log.read(table.id, after);
    const wanted = known.filter(({ revision }) => revision > after && revision <= table.revision);
    return this.texts.join(table.settings, (lookups) => wanted.map((each) => viewEvent(table, each, viewer, lookups)));
  }
}
