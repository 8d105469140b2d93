import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { LeaveGame } from '../tables/commands/any-game.js';
import { sourceOf } from '../tables/context.js';
import { Tables } from '../tables/tables.js';
import { Tickets } from './tickets.js';

/** Ends a wait, or declines a game. One that the player has accepted may start at any moment, and is left alone. */
export class LeaveQueue extends Command<void> {
  constructor(readonly playerId: string) {
    super();
  }
}

@CommandHandler(LeaveQueue)
export class LeaveQueueHandler implements ICommandHandler<LeaveQueue> {
  constructor(
    private readonly commands: CommandBus,
    private readonly tickets: Tickets,
    private readonly tables: Tables,
  ) {}

  async execute({ playerId }: LeaveQueue): Promise<void> {
    let ticket = await this.tickets.renew(playerId);
    while (ticket?.status === 'waiting') {
      ticket = (await this.tickets.change(ticket, { status: 'left' })) ?? (await this.tickets.renew(playerId));
    }
    if (ticket?.status !== 'matched' || !ticket.gameId) return;
    const table = await this.tables.current(ticket.gameId);
    if (table.status !== 'lobby' || !table.arrangement?.awaited.includes(playerId)) return;
    await this.commands.execute(new LeaveGame(table.id, sourceOf(asActor({ playerId })), { type: 'LeaveGame' }));
  }
}
