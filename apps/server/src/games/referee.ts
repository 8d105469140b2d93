import { decide, needsFacts, type Command, type PlayerFacts, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { Attendance } from './attendance.js';
import { contextOf } from './context.js';
import { gameNotFound, Tables, type CommandSource } from './tables.js';

/** Applies the rules to a command for an existing game. */
@Injectable()
export class Referee {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly attendance: Attendance,
  ) {}

  run(gameId: string, source: CommandSource, command: Command): Promise<Table> {
    return this.tables.execute(gameId, source, async (table) => {
      if (!table) throw gameNotFound();
      const facts = needsFacts(command) ? await this.factsOf(table) : undefined;
      return decide(table, command, contextOf(source, facts));
    });
  }

  private async factsOf(table: Table): Promise<PlayerFacts> {
    const humans = table.seats.filter((seat) => !seat.bot).map((seat) => seat.playerId);
    const accounts = await this.resources.database.player.findMany({
      where: { id: { in: humans }, username: { not: null } },
      select: { id: true },
    });
    return { registered: new Set(accounts.map(({ id }) => id)), connected: this.attendance.recentlyConnected(table) };
  }
}
