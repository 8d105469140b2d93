import { findGame } from '@bluffhouse/catalog';
import { createRematch, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { asActor } from '../http/auth/caller.js';
import { contextOf, newSeed, sourceOf } from './context.js';
import { Tables } from './tables.js';

/** The offer is appended to the old game first. Whoever follows it opens the new table if it is missing. */
@Injectable()
export class Rematches {
  constructor(private readonly tables: Tables) {}

  async after(finished: Table): Promise<Table | null> {
    if (!finished.rematch) return null;
    const source = sourceOf(asActor({ playerId: finished.rematch.hostId }));
    return this.tables.execute(finished.rematch.gameId, source, (table) =>
      table ? { table, events: [], texts: [] } : createRematch(finished, newSeed(), findGame, contextOf(source)),
    );
  }
}
