import { findGame } from '@bluffhouse/catalog';
import type { Transaction } from '@bluffhouse/db';
import type { Table } from '@bluffhouse/engine';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Resources } from '../platform/resources.js';
import { CreateGame } from '../tables/create-game.js';
import { WaitingTables } from './waiting-tables.js';

export class QuickMatch extends Command<Table> {
  constructor(
    readonly playerId: string,
    readonly game: string,
  ) {
    super();
  }
}

/** Finds a waiting public table, or opens one. The caller joins it themselves, after seeing its commitment. */
@CommandHandler(QuickMatch)
export class QuickMatchHandler implements ICommandHandler<QuickMatch> {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly waiting: WaitingTables,
  ) {}

  execute({ playerId, game: wanted }: QuickMatch): Promise<Table> {
    const { database } = this.resources;
    const game = findGame(wanted).id;
    return this.queue.run(game, async () => {
      for (;;) {
        const newestId = await this.newestId(database, game);
        const table =
          (await this.waiting.find(game, playerId, newestId)) ??
          (await database.$transaction((transaction) => this.openTable(transaction, game, playerId, newestId)));
        if (table) return table;
      }
    });
  }

  /** The last table that a quick match opened. */
  private async newestId({ quickMatch }: Transaction, game: string): Promise<string | undefined> {
    return (await quickMatch.findUnique({ where: { game } }))?.gameId;
  }

  /** Under a lock, so that two nodes which both find no table open one between them. Null if the other was first. */
  private async openTable(
    transaction: Transaction,
    game: string,
    playerId: string,
    seenId?: string,
  ): Promise<Table | null> {
    await transaction.$executeRaw`select pg_advisory_xact_lock(hashtextextended(${`bluffhouse quick match ${game}`}, 0))`;
    if ((await this.newestId(transaction, game)) !== seenId) return null;
    const table = await this.commands.execute(new CreateGame(playerId, { game, settings: { visibility: 'public' } }));
    const update = { gameId: table.id };
    await transaction.quickMatch.upsert({ where: { game }, create: { game, ...update }, update });
    return table;
  }
}
