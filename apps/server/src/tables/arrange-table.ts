import { arrangeTable, unratedReasons, type ArrangedTable, type Table } from '@bluffhouse/engine';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Codes } from './codes.js';
import { contextOf, newSeed, sourceOf } from './context.js';
import { Facts } from './facts.js';
import { TableCommandRunner } from './table-command-runner.js';

/** Opens a table with no host, unless one has that id already. It is rated if that is asked for and the players allow. */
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
    private readonly facts: Facts,
  ) {}

  execute({ request }: ArrangeTable): Promise<Table> {
    const source = sourceOf({ kind: 'clock' });
    return this.runner.open(request.gameId, source, async () => {
      const whole = { ...request, seed: newSeed(), code: await this.codes.reserve(request.gameId) };
      const decided = arrangeTable(whole, contextOf(source));
      if (!request.settings.rated) return decided;
      const facts = await this.facts.of(decided.table, { type: 'StartGame' });
      const rated = unratedReasons(decided.table, facts, Date.now()).length === 0;
      return arrangeTable({ ...whole, settings: { ...request.settings, rated } }, contextOf(source));
    });
  }
}
