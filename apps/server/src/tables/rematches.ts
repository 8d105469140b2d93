import { findGame } from '@bluffhouse/catalog';
import { createRematch, dueHeritageRevision, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { ReviseHeritage } from './commands/internal.js';
import { contextOf, newSeed, sourceOf } from './context.js';
import { TableCommandRunner } from './table-command-runner.js';
import { Tables } from './tables.js';

/** The offer is appended to the old game first. Whoever follows it opens the new table if it is missing. */
@Injectable()
export class Rematches {
  constructor(
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly runner: TableCommandRunner,
  ) {}

  async after(finished: Table): Promise<Table | null> {
    if (!finished.rematch) return null;
    const source = sourceOf(asActor({ playerId: finished.rematch.hostId }));
    return this.runner.open(finished.rematch.gameId, source, () =>
      createRematch(finished, newSeed(), findGame, contextOf(source)),
    );
  }

  /** Gives a lobby what the game before hands on under its rulings. It looks again after a change, for a later ruling. */
  async followRulings(gameId: string): Promise<void> {
    for (;;) {
      const table = this.tables.peek(gameId) ?? (await this.tables.find(gameId));
      if (table?.status !== 'lobby' || !table.previous) return;
      const finished = await this.tables.find(table.previous.gameId);
      if (!finished?.rulings.length) return;
      const revision = dueHeritageRevision(await this.tables.current(gameId), finished);
      if (!revision) return;
      await this.commands.execute(new ReviseHeritage(gameId, sourceOf({ kind: 'clock' }), revision));
    }
  }
}
