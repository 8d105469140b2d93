import type { Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import type { ICommandHandler } from '@nestjs/cqrs';
import { Disk } from '../../platform/disk.js';
import { outcomeOf, Traffic } from '../../platform/traffic.js';
import { TableCommandRunner } from '../table-command-runner.js';
import type { RunTableCommand } from './run-table-command.js';

/** The base of every table command's handler. The rules are all in the engine, so they differ only in name. */
@Injectable()
export abstract class TableCommandHandler implements ICommandHandler<RunTableCommand> {
  constructor(
    private readonly runner: TableCommandRunner,
    private readonly disk: Disk,
    private readonly traffic: Traffic,
  ) {}

  async execute(command: RunTableCommand): Promise<Table> {
    const tally = this.traffic.ofCommand(command.payload.type);
    const startedAt = performance.now();
    try {
      this.disk.checkRoom();
      const table = await this.runner.run(command);
      tally.record('accepted', performance.now() - startedAt);
      return table;
    } catch (error) {
      tally.record(outcomeOf(error), performance.now() - startedAt);
      throw this.disk.explain(error);
    }
  }
}
