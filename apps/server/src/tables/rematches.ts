import { findGame } from '@bluffhouse/catalog';
import { createRematch, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { asActor } from '../http/auth/caller.js';
import { contextOf, newSeed, sourceOf } from './context.js';
import { TableCommandRunner } from './table-command-runner.js';

/** The offer is appended to the old game first. Whoever follows it opens the new table if it is missing. */
@Injectable()
export class Rematches {
  constructor(private readonly runner: TableCommandRunner) {}

  async after(finished: Table): Promise<Table | null> {
    if (!finished.rematch) return null;
    const source = sourceOf(asActor({ playerId: finished.rematch.hostId }));
    return this.runner.open(finished.rematch.gameId, source, () =>
      createRematch(finished, newSeed(), findGame, contextOf(source)),
    );
  }
}
