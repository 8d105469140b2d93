import { findGame } from '@bluffhouse/catalog';
import type { Prisma, QueueTicket } from '@bluffhouse/db';
import { hasEnded, type Seat, type Table } from '@bluffhouse/engine';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { longest, mayPlayRated } from '../http/auth/in-force.js';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';
import { ArrangeTable } from '../tables/arrange-table.js';
import { Tables } from '../tables/tables.js';

/** Someone who has not asked for this long is passed over. */
const PRESENT_MS = 5000;
/** They keep their place for this long, which covers a reload, or a move to another node. */
const PLACE_KEPT_MS = 30_000;
const ACCEPT_SECONDS = 20;
const REST_MS = { first: 30_000, longest: 15 * 60_000 };

type Change = Partial<QueueTicket>;

const ago = (ms: number): Date => new Date(Date.now() - ms);
const hasLapsed = (seenAt: Date): boolean => seenAt < ago(PLACE_KEPT_MS);

export const presentIn = (game: string): Prisma.QueueTicketWhereInput => ({
  game,
  status: 'waiting',
  seenAt: { gt: ago(PRESENT_MS) },
});

/** One miss may be bad luck. More would let someone pick their opponents, or keep others waiting. */
export const restAfter = (misses: number): number =>
  misses < 2 ? 0 : Math.min(REST_MS.first * 2 ** (misses - 2), REST_MS.longest);

/** Whoever did not cause it gets their place back. */
function afterCallingOff({ misses }: QueueTicket, away: Seat['away'], endedAt: Date): Change {
  if (!away) return hasLapsed(endedAt) ? { status: 'lapsed' } : { status: 'waiting', seenAt: ago(0) };
  const restsUntil = new Date(endedAt.getTime() + restAfter(misses + 1));
  return { status: away === 'idle' ? 'missed' : 'left', seenAt: endedAt, misses: misses + 1, restsUntil };
}

function changeAt(table: Table, ticket: QueueTicket): Change | null {
  if (table.status === 'lobby') return null;
  const seat = table.seats.find(({ playerId }) => playerId === ticket.playerId);
  if (!table.state) return afterCallingOff(ticket, seat?.away ?? null, new Date(table.updatedAt));
  const isDone = hasEnded(table) || seat?.finished || seat?.away === 'left';
  const status = isDone ? 'left' : 'playing';
  return status === ticket.status ? null : { status, misses: 0 };
}

/**
 * A ticket follows its table whenever its player asks after it, on whichever node. So no node has work of its own that
 * its death could lose.
 */
@Injectable()
export class Tickets implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Loop(
    DAY_MS / 24,
    () => this.resources.database.queueTicket.deleteMany({ where: { seenAt: { lt: ago(DAY_MS) } } }),
    (error) => logFailure(this.resources.logger, 'Old tickets of the rated queue cannot be deleted', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
  ) {}

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  /** The player's ticket, brought up to date. Asking is what keeps their place. */
  async renew(playerId: string): Promise<QueueTicket | null> {
    for (;;) {
      const ticket = await this.resources.database.queueTicket.findUnique({ where: { playerId } });
      const change = ticket && (await this.changeOf(ticket));
      if (!ticket || !change) return ticket;
      const changed = await this.change(ticket, change);
      if (changed) return changed;
    }
  }

  /** Null if another request, or a match, has changed the ticket since it was read. */
  async change({ playerId, status, gameId, enteredAt }: QueueTicket, change: Change): Promise<QueueTicket | null> {
    const [changed] = await this.resources.database.queueTicket.updateManyAndReturn({
      where: { playerId, status, gameId, enteredAt },
      data: { ...change, seatedIds: [] },
    });
    return changed ?? null;
  }

  private async changeOf(ticket: QueueTicket): Promise<Change | null> {
    const { playerId, status, gameId, seenAt } = ticket;
    if (status === 'waiting') {
      if (hasLapsed(seenAt)) return { status: 'lapsed' };
      const isBarred = await longest(this.resources.database, playerId, 'rated-ban');
      return isBarred ? { status: 'barred' } : { seenAt: ago(0) };
    }
    if (!gameId || (status !== 'matched' && status !== 'playing')) return null;
    const table = await this.tables.find(gameId);
    if (table) return changeAt(table, ticket);
    if (status === 'playing' || hasLapsed(seenAt)) return { status: 'lapsed' };
    // One of them may have been barred, banned or erased since the match was made.
    const where = { id: { in: ticket.seatedIds }, ...mayPlayRated() };
    if ((await this.resources.database.player.count({ where })) < ticket.seatedIds.length) {
      return { status: 'waiting', gameId: null };
    }
    return changeAt(await this.openTable(gameId, ticket), ticket);
  }

  private openTable(gameId: string, { game: kind, seatedIds }: QueueTicket): Promise<Table> {
    const game = findGame(kind);
    const hostless = { tournamentId: null, directorId: null, directorPlays: false };
    return this.commands.execute(
      new ArrangeTable({
        ...{ gameId, game, options: game.defaultOptions, settings: { rated: true, wordFilter: true } },
        players: seatedIds.map((playerId) => ({ playerId, entropy: '' })),
        arrangement: { ...hostless, awaited: seatedIds, checkInSeconds: ACCEPT_SECONDS },
      }),
    );
  }
}
