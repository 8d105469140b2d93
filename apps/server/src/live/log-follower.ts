import { Refusal } from '@bluffhouse/contracts';
import { BATCH_SIZE, NO_STREAM, type LogEvent, type Position } from '@bluffhouse/event-store';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { followLog } from '../platform/follow-log.js';
import { Loop, pause } from '../platform/loop.js';
import { NodeEvents } from '../platform/node-events.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { tournamentIdOf } from '../platform/tournament-streams.js';
import { gameIdOf } from '../tables/game-log.js';
import { Tables } from '../tables/tables.js';
import { Feeds } from './feeds.js';

const RETRY_MS = 500;
/** Under load, one read then serves many commits. A move on another node is pushed at most this much later. */
const GATHER_MS = 10;
const GATHER_ALONE_MS = 200;

/** Brings in events that this node did not see land: another node's, or its own after an unknown outcome. */
@Injectable()
export class LogFollower implements OnApplicationBootstrap, OnModuleDestroy {
  private position: Position | null = null;
  private readonly loop = new Loop(
    RETRY_MS,
    (stopped) =>
      followLog(this.resources.store, { after: this.position, onBatch: (all) => this.take(all, stopped) }, stopped),
    (error) => logFailure(this.resources.logger, 'Following the log failed', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly feeds: Feeds,
    private readonly peers: Peers,
    private readonly events: NodeEvents,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.position = await this.resources.store.head();
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private async take(events: readonly LogEvent[], stopped: AbortSignal): Promise<void> {
    const unseen = new Map<string, number>();
    for (const event of events) {
      const gameId = gameIdOf(event);
      const tournamentId = gameId ? null : tournamentIdOf(event);
      if (tournamentId) this.events.emit('tournament-changed', tournamentId, event.revision);
      if (gameId && event.revision > (this.tables.peek(gameId)?.revision ?? NO_STREAM))
        unseen.set(gameId, event.revision);
    }
    await Promise.all([...unseen].map(([gameId, revision]) => this.reach(gameId, revision)));
    this.position = events.at(-1)?.position ?? this.position;
    if (events.length < BATCH_SIZE) await pause(this.peers.isAlone ? GATHER_ALONE_MS : GATHER_MS, stopped);
  }

  private async reach(gameId: string, revision: number): Promise<void> {
    if (!this.tables.isInMemory(gameId) && !this.feeds.isFollowed(gameId)) return;
    try {
      await this.tables.reach(gameId, revision);
    } catch (error) {
      // A passing fault has the batch taken again; one game that cannot be read must not hold up the rest.
      if (isOutage(error) || error instanceof Refusal) throw error;
      logFailure(this.resources.logger, 'A game cannot be read', error, { gameId });
    }
  }
}
