import { findGame } from '@bluffhouse/catalog';
import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { seatOf, type Table } from '@bluffhouse/engine';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Resources } from '../platform/resources.js';
import { Presence } from '../presence/presence.js';
import { CreateGame } from '../tables/create-game.js';
import { Tables } from '../tables/tables.js';

export class QuickMatch extends Command<Table> {
  constructor(
    readonly playerId: string,
    readonly game: string,
  ) {
    super();
  }
}

/** Sends everyone to one waiting table per game. The caller joins it themselves, after seeing its commitment. */
@CommandHandler(QuickMatch)
export class QuickMatchHandler implements ICommandHandler<QuickMatch> {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly presence: Presence,
  ) {}

  execute({ playerId, game: wanted }: QuickMatch): Promise<Table> {
    const { database } = this.resources;
    const game = findGame(wanted).id;
    return this.queue.run(game, async () => {
      const waiting = await this.waitingTable(database, game, playerId);
      return waiting ?? database.$transaction((transaction) => this.openTable(transaction, game, playerId));
    });
  }

  private async waitingTable({ quickMatch }: Transaction, game: string, playerId: string): Promise<Table | null> {
    const offered = await quickMatch.findUnique({ where: { game } });
    const table = offered && (await this.tables.find(offered.gameId));
    return table && this.suits(table, playerId) ? table : null;
  }

  /** Under a lock, so that two nodes which both find no table open one between them. */
  private async openTable(transaction: Transaction, game: string, playerId: string): Promise<Table> {
    await transaction.$executeRaw`select pg_advisory_xact_lock(hashtextextended(${`bluffhouse quick match ${game}`}, 0))`;
    const waiting = await this.waitingTable(transaction, game, playerId);
    if (waiting) return waiting;
    const table = await this.commands.execute(new CreateGame(playerId, { game, settings: { visibility: 'public' } }));
    const update = { gameId: table.id };
    await transaction.quickMatch.upsert({ where: { game }, create: { game, ...update }, update });
    return table;
  }

  private suits(table: Table, playerId: string): boolean {
    if (table.status !== 'lobby' || table.settings.visibility !== 'public') return false;
    if (seatOf(table, playerId) !== null) return true;
    const hostIsAround =
      this.presence.recentlyConnected(table).has(table.hostId) ||
      table.seats.some(
        (seat) => seat.playerId === table.hostId && Date.now() - Date.parse(seat.actedAt) < OUT_OF_TOUCH_MS,
      );
    return hostIsAround && table.seats.length < table.game.maxSeats && !table.barred.includes(playerId);
  }
}
