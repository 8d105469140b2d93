import { Module, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Resources } from '../platform/resources.js';
import { Projector } from '../projections/projector.js';
import { ListGamesHandler } from './list-games.js';
import { liveGamesProjection } from './live-games.projection.js';
import { LobbyFeed } from './lobby-feed.js';
import { LobbyController } from './lobby.controller.js';
import { QuickMatchHandler } from './quick-match.js';

@Module({
  imports: [GamesModule],
  controllers: [LobbyController],
  providers: [ListGamesHandler, QuickMatchHandler, LobbyFeed],
  exports: [LobbyFeed],
})
export class LobbyModule implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly projector: Projector;

  constructor(resources: Resources) {
    this.projector = new Projector(resources, liveGamesProjection);
  }

  onApplicationBootstrap(): void {
    this.projector.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.projector.stop();
  }
}
