import { arrangeTable, type ArrangedTable, type Table } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Codes } from './codes.js';
import { contextOf, newSeed, sourceOf } from './context.js';
import { TableCommandRunner } from './table-command-runner.js';

/** Opens a table with no host, unless one has that id already. */
export class ArrangeTable extends Command<Table> {
  constructor(readonly request: Omit<ArrangedTable, 'code' | 'seed'>) {
    super();
  }
}

@CommandHandler(ArrangeTable)
export class ArrangeTableHandler implements ICommandHandler<ArrangeTable> {
  constructor(
    private readonly runner: TableCommandRunner,
    private readonly codes: Codes,
  ) {}

  execute({ request }: ArrangeTable): Promise<Table> {
    const source = sourceOf({ kind: 'clock' });
    return this.runner.open(request.gameId, source, async () => {
      const whole = { ...request, seed: newSeed(), code: await this.codes.reserve(request.gameId) };
      return arrangeTable(whole, contextOf(source));
    });
  }
}
