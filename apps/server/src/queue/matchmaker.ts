import { randomUUID } from 'node:crypto';
import { ALL_GAMES } from '@bluffhouse/catalog';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { PairFacts } from './pair-facts.js';
import { choosePairs, pairsInRange, type Pair } from './pairing.js';
import { presentIn } from './tickets.js';

/** Those who entered later wait for the next round. */
const MOST_IN_A_ROUND = 500;

/** Pairs waiting tickets. Any node may, at any moment: only one claim of a ticket succeeds. */
@Injectable()
export class Matchmaker implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly wanted = new Set<string>();
  private readonly loop: Loop;

  constructor(
    private readonly resources: Resources,
    private readonly facts: PairFacts,
  ) {
    this.loop = new Loop(
      resources.timing.pollMs,
      async () => {
        for (const { id } of ALL_GAMES) if (this.wanted.delete(id)) await this.match(id);
      },
      (error) => logFailure(resources.logger, 'The rated queue cannot be matched', error),
    );
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  /** Whoever waits keeps asking some node, so a node that nobody asks has nothing to do. */
  noteWaiting(game: string): void {
    this.wanted.add(game);
  }

  private async match(game: string): Promise<void> {
    const tickets = await this.resources.database.queueTicket.findMany({
      where: presentIn(game),
      orderBy: { enteredAt: 'asc' },
      take: MOST_IN_A_ROUND,
    });
    const now = Date.now();
    const candidates = pairsInRange(
      tickets.map(({ playerId, rating, enteredAt }) => ({ playerId, rating, waitedMs: now - enteredAt.getTime() })),
    );
    if (candidates.length === 0) return;
    for (const pair of choosePairs(candidates, await this.facts.about(candidates))) await this.claim(game, pair);
  }

  /** Takes both tickets or neither. Their table opens when either player next asks. */
  private async claim(game: string, pair: Pair): Promise<void> {
    const playerIds = pair.map(({ playerId }) => playerId).sort();
    await this.resources.database.$executeRaw`
      with free as materialized (
        select player_id from core.queue_tickets
        where player_id = any (${playerIds}::uuid[]) and game = ${game} and status = 'waiting'
        order by player_id for update)
      update core.queue_tickets
      set status = 'matched', game_id = ${randomUUID()}::uuid, seated_ids = ${playerIds}::uuid[]
      where player_id in (select player_id from free) and (select count(*) from free) = 2`;
  }
}
