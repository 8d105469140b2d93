import type { Command as Payload, KeptText, Table } from '@bluffhouse/engine';
import { Command } from '@nestjs/cqrs';
import type { CommandSource } from '../context.js';

/** A command for a table that exists. Its payload is what the engine decides. */
export abstract class RunTableCommand<Of extends Payload = Payload> extends Command<Table> {
  constructor(
    readonly gameId: string,
    readonly source: CommandSource,
    readonly payload: Of,
    /** Typed text that the payload names by its id. */
    readonly texts?: readonly KeptText[],
  ) {
    super();
  }
}

/** A class for each type of payload, so that a move without one does not compile. */
export type CommandClasses<Of extends Payload> = {
  readonly [Each in Of as Each['type']]: new (
    gameId: string,
    source: CommandSource,
    payload: Each,
  ) => RunTableCommand<Each>;
};

export type OfType<Of extends Payload, Type extends Of['type']> = Extract<Of, { type: Type }>;
