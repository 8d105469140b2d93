import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { ListGamesHandler } from './list-games.js';
import { LobbyFeed } from './lobby-feed.js';
import { LobbyController } from './lobby.controller.js';
import { QuickMatchHandler } from './quick-match.js';

@Module({
  imports: [GamesModule],
  controllers: [LobbyController],
  providers: [ListGamesHandler, QuickMatchHandler, LobbyFeed],
  exports: [LobbyFeed],
})
export class LobbyModule {}
