import type { QueueState } from '@bluffhouse/contracts';
import type { QueueTicket } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Resources } from '../platform/resources.js';
import { Matchmaker } from './matchmaker.js';
import { rangeAfter } from './pairing.js';
import { presentIn, Tickets } from './tickets.js';

/** After this, why a wait ended is no news. */
const REASON_TOLD_MS = 30 * 60_000;
const REASONS = ['missed', 'lapsed', 'barred'] as const;

export const restSecondsOf = (ticket: QueueTicket | null): number =>
  Math.max(0, Math.ceil(((ticket?.restsUntil?.getTime() ?? 0) - Date.now()) / 1000));

function idleState(ticket: QueueTicket | null): QueueState {
  const isRecent = ticket && Date.now() - ticket.seenAt.getTime() < REASON_TOLD_MS;
  const reason = REASONS.find((each) => isRecent && each === ticket.status) ?? null;
  return { status: 'idle', reason, restSeconds: restSecondsOf(ticket) };
}

export class GetQueueState extends Query<QueueState> {
  constructor(readonly playerId: string) {
    super();
  }
}

@QueryHandler(GetQueueState)
export class GetQueueStateHandler implements IQueryHandler<GetQueueState> {
  constructor(
    private readonly resources: Resources,
    private readonly tickets: Tickets,
    private readonly matchmaker: Matchmaker,
  ) {}

  async execute({ playerId }: GetQueueState): Promise<QueueState> {
    const ticket = await this.tickets.renew(playerId);
    if (!ticket) return idleState(null);
    const { status, game, gameId, rating, enteredAt } = ticket;
    if (gameId && (status === 'matched' || status === 'playing')) return { status, game, gameId };
    if (status !== 'waiting') return idleState(ticket);
    this.matchmaker.noteWaiting(game);
    const where = { ...presentIn(game), playerId: { not: playerId } };
    const waitedMs = Math.max(0, Date.now() - enteredAt.getTime());
    const range = rangeAfter(waitedMs);
    return {
      ...{ status, game, rating, waitedSeconds: Math.floor(waitedMs / 1000), requeued: gameId !== null },
      range: range === Infinity ? null : range,
      others: await this.resources.database.queueTicket.count({ where }),
    };
  }
}
