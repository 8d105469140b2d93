import { PLAYER_COMMAND_TYPES } from '@bluffhouse/catalog';
import { ENGINE_COMMAND_TYPES, type Command as Payload, type Table } from '@bluffhouse/engine';
import type { Type } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Disk } from '../platform/disk.js';
import { outcomeOf, Traffic, type CommandTally } from '../platform/traffic.js';
import { TableCommandRunner } from './table-command-runner.js';
import type { CommandSource } from './tables.js';

export class TableCommand extends Command<Table> {
  constructor(
    readonly gameId: string,
    readonly source: CommandSource,
    readonly payload: Payload,
  ) {
    super();
  }
}

/** Makes the bus's command class and its handler for one type, such as `PlaceBid` and `PlaceBidHandler`. */
function define(type: string): { command: typeof TableCommand; handler: Type } {
  class NamedCommand extends TableCommand {}

  @CommandHandler(NamedCommand)
  class Handler implements ICommandHandler<TableCommand> {
    private readonly tally: CommandTally;

    constructor(
      private readonly runner: TableCommandRunner,
      private readonly disk: Disk,
      traffic: Traffic,
    ) {
      this.tally = traffic.ofCommand(type);
    }

    async execute({ gameId, source, payload }: TableCommand): Promise<Table> {
      const startedAt = performance.now();
      try {
        this.disk.checkRoom();
        const table = await this.runner.run(gameId, source, payload);
        this.tally.record('accepted', performance.now() - startedAt);
        return table;
      } catch (error) {
        this.tally.record(outcomeOf(error), performance.now() - startedAt);
        throw this.disk.explain(error);
      }
    }
  }

  return {
    command: Object.defineProperty(NamedCommand, 'name', { value: type }),
    handler: Object.defineProperty(Handler, 'name', { value: `${type}Handler` }),
  };
}

// Built from the catalog, so that a new game or move needs no code in the server.
const DEFINED = new Map([...ENGINE_COMMAND_TYPES, ...PLAYER_COMMAND_TYPES].map((type) => [type, define(type)]));

export const TABLE_COMMAND_HANDLERS = [...DEFINED.values()].map(({ handler }) => handler);

export function tableCommand(gameId: string, source: CommandSource, payload: Payload): TableCommand {
  const defined = DEFINED.get(payload.type);
  if (!defined) throw new Error(`No command is defined for ${payload.type}.`);
  return new defined.command(gameId, source, payload);
}
