import { findGame } from '@bluffhouse/catalog';
import type { CreateGameRequest } from '@bluffhouse/contracts';
import { createTable, type Table } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { idOfRequest } from '../platform/ids.js';
import { Codes } from './codes.js';
import { contextOf, newSeed, sourceOf } from './context.js';
import { LongOptions } from './long-options.js';
import { TableCommandRunner } from './table-command-runner.js';

export class CreateGame extends Command<Table> {
  constructor(
    readonly playerId: string,
    readonly request: CreateGameRequest,
  ) {
    super();
  }
}

@CommandHandler(CreateGame)
export class CreateGameHandler implements ICommandHandler<CreateGame> {
  constructor(
    private readonly runner: TableCommandRunner,
    private readonly codes: Codes,
    private readonly longOptions: LongOptions,
  ) {}

  execute({ playerId, request }: CreateGame): Promise<Table> {
    const source = sourceOf(asActor({ playerId }), request.id);
    const gameId = idOfRequest(playerId, source.commandId);
    const { options, settings } = request;
    const table = { gameId, game: findGame(request.game), hostId: playerId, options, settings, seed: newSeed() };
    return this.runner.open(gameId, source, async () => {
      // A dry run, so that bad options use up no code.
      const dry = await this.longOptions.decide(
        options,
        () => contextOf(source),
        (context) => createTable({ ...table, code: '' }, context),
      );
      const code = await this.codes.reserve(gameId);
      const context = { ...contextOf(source), resolveOptions: () => dry.table.options };
      return { ...createTable({ ...table, code }, context), texts: dry.texts };
    });
  }
}
