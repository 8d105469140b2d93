import { hasEnded } from '@bluffhouse/engine';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { EndGame } from '../tables/commands/internal.js';
import { idReused, sourceOf } from '../tables/context.js';
import { Tables } from '../tables/tables.js';
import { RulingsProjection } from './rulings.projection.js';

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
    private readonly conflicts: ConflictOfInterest,
    private readonly rulings: RulingsProjection,
  ) {}

  async execute({ staffId, gameId, requestId }: EndStuckGame): Promise<void> {
    admit(await this.conflicts.inGame(staffId, { table: await this.tables.current(gameId) }));
    const source = sourceOf({ kind: 'staff', playerId: staffId }, requestId);
    const table = await this.commands.execute(new EndGame(gameId, source, { type: 'EndGame' }));
    if (!hasEnded(table)) throw idReused();
    await this.rulings.catchUp(gameId);
  }
}
