import { findGame } from '@bluffhouse/catalog';
import type { RematchRequest } from '@bluffhouse/contracts';
import type { Table } from '@bluffhouse/engine';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { OfferRematch } from './commands/internal.js';
import { idReused, sourceOf } from './context.js';
import { Rematches } from './rematches.js';
import { Tables } from './tables.js';

export class PlayAgain extends Command<Table> {
  constructor(
    readonly playerId: string,
    readonly gameId: string,
    readonly request: RematchRequest,
  ) {
    super();
  }
}

@CommandHandler(PlayAgain)
export class PlayAgainHandler implements ICommandHandler<PlayAgain> {
  constructor(
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly rematches: Rematches,
  ) {}

  async execute({ playerId, gameId, request }: PlayAgain): Promise<Table> {
    const finished = await this.tables.current(gameId);
    const earlier = await this.rematches.after(finished);
    const offer = {
      type: 'OfferRematch' as const,
      game: request.game === undefined ? finished.game : findGame(request.game),
      options: request.options,
      replaces: earlier?.status === 'closed' ? earlier.id : null,
    };
    const offered = await this.commands.execute(
      new OfferRematch(gameId, sourceOf(asActor({ playerId }), request.id), offer),
    );
    const next = await this.rematches.after(offered);
    if (!next) throw idReused();
    return next;
  }
}
