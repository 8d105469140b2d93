import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Loop } from '../platform/loop.js';
import { NodeEvents } from '../platform/node-events.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { asRecorded } from '../tables/game-log.js';
import { liveGamesProjection } from '../tables/live-games.projection.js';
import { Tables } from '../tables/tables.js';

const LOOK_EVERY_MS = 500;
const LOADED_AT_ONCE = 20;

interface Search {
  readonly since: number;
  readonly loaded: Set<string>;
}

/**
 * Loads the games in play when some may be in no node's memory: at the start, after an outage, and when a node has
 * gone. Loading a game sets its bots going, and with no clock and nobody looking, nothing else would.
 */
@Injectable()
export class OpenGameLoader implements OnApplicationBootstrap, OnModuleDestroy {
  private search: Search | undefined;
  private readonly loop = new Loop(
    LOOK_EVERY_MS,
    async (stopped) => this.search && this.loadAll(this.search, stopped),
    (error) => logFailure(this.resources.logger, 'The games in play could not be listed', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    events: NodeEvents,
  ) {
    events.on('node-gone', () => this.begin());
    events.on('messages-missed', () => this.begin());
  }

  onApplicationBootstrap(): void {
    this.begin();
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  private begin(): void {
    this.search = { since: Date.now(), loaded: new Set() };
  }

  /** The read model lags most when its node has just died, so the search goes on until that has caught up. */
  private async loadAll(search: Search, stopped: AbortSignal): Promise<void> {
    const { database, store } = this.resources;
    const checkpoint = await database.checkpoint.findUnique({ where: { projection: liveGamesProjection.name } });
    // A rebuild passes through games that are long over.
    if (!checkpoint || checkpoint.rebuildTo !== null) return;
    const [next] = await store.readAll(checkpoint.position, 1);
    const isBehind = next && Date.parse(asRecorded(next).metadata.at) <= search.since;
    const playing = await database.liveGame.findMany({ where: { status: 'playing' }, select: { id: true } });
    const wanted = playing.filter(({ id }) => !search.loaded.has(id) && !this.tables.keep(id));
    while (wanted.length > 0 && !stopped.aborted) {
      await Promise.all(wanted.splice(0, LOADED_AT_ONCE).map(({ id }) => this.load(id, search)));
    }
    if (!isBehind && this.search === search) this.search = undefined;
  }

  private async load(gameId: string, { loaded }: Search): Promise<void> {
    try {
      await this.tables.find(gameId);
    } catch (error) {
      if (isOutage(error)) throw error;
      logFailure(this.resources.logger, 'A game cannot be read', error, { gameId });
    }
    loaded.add(gameId);
  }
}
