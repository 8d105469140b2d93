import type { View } from '@bluffhouse/contracts';
import { viewTable, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { readingOf, Texts } from '../texts/texts.js';

/** Serves a table through one viewer's filter. A null viewer sees no seat's secrets. */
@Injectable()
export class Views {
  constructor(private readonly texts: Texts) {}

  ofTable(table: Table, viewer: string | null, callerId = viewer): Promise<View> {
    return this.texts.join(readingOf(table, viewer, callerId), (lookups) => viewTable(table, viewer, lookups));
  }
}
