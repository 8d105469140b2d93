import { isMoveOfSeveralGames, parseCommand } from '@bluffhouse/catalog';
import type { Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { asActor, type Caller } from '../http/auth/caller.js';
import { Limits } from '../limits/limits.js';
import type { Sender } from '../limits/sender.js';
import { commandFor } from './commands/all-commands.js';
import { sourceOf } from './context.js';
import { Rematches } from './rematches.js';
import { Tables } from './tables.js';

/** Checks what a player has sent to a table, over HTTP or the WebSocket, and puts it on the bus. */
@Injectable()
export class PlayerCommands {
  constructor(
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly rematches: Rematches,
    private readonly limits: Limits,
  ) {}

  async send(gameId: string, caller: Caller, sender: Sender, input: unknown): Promise<Table> {
    const table = isMoveOfSeveralGames(input)
      ? (this.tables.peek(gameId) ?? (await this.tables.current(gameId)))
      : null;
    const { id, command: payload } = parseCommand(input, table?.game);
    // A ruling tells the lobby itself, but it may have been cut short, or have crossed with the lobby's opening.
    if (payload.type === 'StartGame') await this.rematches.followRulings(gameId);
    const command = commandFor(gameId, sourceOf(asActor(caller), id), payload, table?.game);
    return this.limits.guessIfJoining(payload, sender, () => this.commands.execute(command));
  }
}
