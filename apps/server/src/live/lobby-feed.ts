import { isDeepStrictEqual } from 'node:util';
import type { GameSummary } from '@bluffhouse/contracts';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { ListGames } from '../tables/list-games.js';

type Watcher = (games: GameSummary[]) => void;

/** A move alone is no news to the lobby. */
const gist = (games: GameSummary[]): object[] => games.map((game) => ({ ...game, updatedAt: null }));

/** One query a second serves every watcher of the public lobby, and none runs while nobody watches. */
@Injectable()
export class LobbyFeed implements OnModuleDestroy {
  private readonly watchers = new Set<Watcher>();
  private latest: GameSummary[] | undefined;
  private loop: Loop | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
  ) {}

  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    if (this.latest) watcher(this.latest);
    if (!this.loop) {
      const onFailure = (error: unknown): void =>
        logFailure(this.resources.logger, 'The lobby cannot be listed', error);
      this.loop = new Loop(this.resources.timing.pollMs, (stopped) => this.refresh(stopped), onFailure);
      this.loop.start();
    }
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size === 0) void this.rest();
    };
  }

  onModuleDestroy(): Promise<void> {
    return this.rest();
  }

  private async rest(): Promise<void> {
    const { loop } = this;
    this.loop = this.latest = undefined;
    await loop?.stop();
  }

  private async refresh(stopped: AbortSignal): Promise<void> {
    const { games } = await this.queries.execute(new ListGames());
    if (stopped.aborted || (this.latest && isDeepStrictEqual(gist(games), gist(this.latest)))) return;
    this.latest = games;
    for (const watcher of this.watchers) watcher(games);
  }
}
