import { isDeepStrictEqual } from 'node:util';
import type { GameSummary } from '@bluffhouse/contracts';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Blocks } from '../tables/blocks.js';
import { ListGames } from '../tables/list-games.js';
import type { ForAll } from '../texts/texts.js';

type Listing = ForAll<GameSummary[]>;

interface Watcher {
  readonly playerId: string;
  readonly send: (games: GameSummary[]) => void;
  /** The list from which theirs was last made. */
  sentFrom?: Listing;
}

/** A move alone is no news to the lobby. */
const gist = ({ shared }: Listing): object[] => shared.map((game) => ({ ...game, updatedAt: null }));

/** One listing a second serves every watcher of the public lobby, and none is made while nobody watches. */
@Injectable()
export class LobbyFeed implements OnModuleDestroy {
  private readonly watchers = new Set<Watcher>();
  private latest: Listing | undefined;
  private loop: Loop | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly blocks: Blocks,
  ) {}

  watch(playerId: string, send: Watcher['send']): () => void {
    const watcher = { playerId, send };
    const onFailure = (error: unknown): void => logFailure(this.resources.logger, 'The lobby cannot be listed', error);
    this.watchers.add(watcher);
    this.deliver([watcher]).catch(onFailure);
    if (!this.loop) {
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
    const games = await this.queries.execute(new ListGames());
    if (stopped.aborted) return;
    if (!this.latest || !isDeepStrictEqual(gist(games), gist(this.latest))) this.latest = games;
    await this.deliver([...this.watchers].filter(({ sentFrom }) => sentFrom !== this.latest));
  }

  private async deliver(watchers: readonly Watcher[]): Promise<void> {
    const games = this.latest;
    if (!games || watchers.length === 0) return;
    const playerIds = watchers.map(({ playerId }) => playerId);
    const listFor = await this.blocks.filterFor(playerIds, games);
    for (const watcher of watchers) {
      if (games !== this.latest || games === watcher.sentFrom || !this.watchers.has(watcher)) continue;
      watcher.sentFrom = games;
      watcher.send(listFor(watcher.playerId));
    }
  }
}
