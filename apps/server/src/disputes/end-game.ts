import { hasEnded } from '@bluffhouse/engine';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { idReused, sourceOf } from '../games/context.js';
import { tableCommand } from '../games/table-commands.js';
import { Tables } from '../games/tables.js';
import { Registrar } from './registrar.js';
import { Stakes } from './stakes.js';

export class EndStuckGame extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly gameId: string,
    readonly requestId?: string,
  ) {
    super();
  }
}

@CommandHandler(EndStuckGame)
export class EndStuckGameHandler implements ICommandHandler<EndStuckGame> {
  constructor(
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly stakes: Stakes,
    private readonly registrar: Registrar,
  ) {}

  async execute({ staffId, gameId, requestId }: EndStuckGame): Promise<void> {
    await this.stakes.admit(staffId, { table: await this.tables.current(gameId) });
    const source = sourceOf({ kind: 'staff', playerId: staffId }, requestId);
    const table = await this.commands.execute(tableCommand(gameId, source, { type: 'EndGame' }));
    if (!hasEnded(table)) throw idReused();
    await this.registrar.catchUp(gameId);
  }
}
