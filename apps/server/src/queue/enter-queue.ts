import { findGame } from '@bluffhouse/catalog';
import { againstRules, forbidden } from '@bluffhouse/contracts';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { longest, termOf } from '../http/auth/in-force.js';
import { tooMany } from '../limits/counter.js';
import { Resources } from '../platform/resources.js';
import { currentRatings } from '../tables/current-ratings.js';
import { restSecondsOf } from './get-queue-state.js';
import { Tickets } from './tickets.js';

/** A player waits for one game at a time. Entering again for the same one keeps their place. */
export class EnterQueue extends Command<void> {
  constructor(
    readonly playerId: string,
    readonly game: string,
  ) {
    super();
  }
}

@CommandHandler(EnterQueue)
export class EnterQueueHandler implements ICommandHandler<EnterQueue> {
  constructor(
    private readonly resources: Resources,
    private readonly tickets: Tickets,
  ) {}

  async execute({ playerId, game: wanted }: EnterQueue): Promise<void> {
    const { database } = this.resources;
    const game = findGame(wanted).id;
    const bar = await longest(database, playerId, 'rated-ban');
    if (bar) throw forbidden('barred-from-rated', `You are barred from rated play ${termOf(bar)}.`);
    const ticket = await this.tickets.renew(playerId);
    if (ticket?.status === 'playing') {
      throw againstRules('already-playing', 'You are still in a game from the queue. Finish it, or leave it, first.');
    }
    if (ticket?.status === 'matched' || (ticket?.status === 'waiting' && ticket.game === game)) return;
    const restSeconds = restSecondsOf(ticket);
    if (restSeconds > 0) throw tooMany('games missed or declined', restSeconds * 1000);

    const rating = (await currentRatings(database, [playerId]))(playerId, game);
    const now = new Date(Date.now());
    // The lock waits for an erasure that is under way, and a ticket that was matched meanwhile stays so.
    await database.$executeRaw`
      insert into core.queue_tickets as ticket (player_id, game, status, rating, entered_at, seen_at)
      select id, ${game}, 'waiting', ${rating}::integer, ${now}::timestamptz, ${now}::timestamptz
      from core.players where id = ${playerId}::uuid for key share
      on conflict (player_id) do update
        set (game, status, rating, entered_at, seen_at, game_id) =
          (excluded.game, excluded.status, excluded.rating, excluded.entered_at, excluded.seen_at, null)
        where ticket.status not in ('matched', 'playing')`;
  }
}
