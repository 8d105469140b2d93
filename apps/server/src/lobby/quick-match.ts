import { OUT_OF_TOUCH_MS } from '@bluffhouse/contracts';
import { findGame } from '@bluffhouse/catalog';
import { seatOf, type Table } from '@bluffhouse/engine';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Attendance } from '../games/attendance.js';
import { CreateGame } from '../games/create-game.js';
import { Tables } from '../games/tables.js';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Resources } from '../platform/resources.js';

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
    private readonly attendance: Attendance,
  ) {}

  execute({ playerId, game: wanted }: QuickMatch): Promise<Table> {
    const { quickMatch } = this.resources.database;
    const game = findGame(wanted).id;
    return this.queue.run(game, async () => {
      const offered = await quickMatch.findUnique({ where: { game } });
      const waiting = offered && (await this.tables.find(offered.gameId));
      if (waiting && this.suits(waiting, playerId)) return waiting;
      const table = await this.commands.execute(new CreateGame(playerId, { game, settings: { visibility: 'public' } }));
      await quickMatch.upsert({ where: { game }, create: { game, gameId: table.id }, update: { gameId: table.id } });
      return table;
    });
  }

  private suits(table: Table, playerId: string): boolean {
    if (table.status !== 'lobby' || table.settings.visibility !== 'public') return false;
    if (seatOf(table, playerId) !== null) return true;
    const hostIsAround =
      this.attendance.recentlyConnected(table).has(table.hostId) ||
      table.seats.some(
        (seat) => seat.playerId === table.hostId && Date.now() - Date.parse(seat.actedAt) < OUT_OF_TOUCH_MS,
      );
    return hostIsAround && table.seats.length < table.game.maxSeats && !table.barred.includes(playerId);
  }
}
