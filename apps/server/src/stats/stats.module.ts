import { Module } from '@nestjs/common';
import { TextsModule } from '../texts/texts.module.js';
import { ExportHistoryHandler } from './export-history.js';
import { GetHistoryHandler } from './get-history.js';
import { GetLeaderboardHandler } from './get-leaderboard.js';
import { GetPlayerStatsHandler } from './get-player-stats.js';
import { GetSiteStatsHandler } from './get-site-stats.js';
import { HidePageHandler } from './hide-page.js';
import { ListOpponentsHandler } from './list-opponents.js';
import { StatsController } from './stats.controller.js';

@Module({
  imports: [TextsModule],
  controllers: [StatsController],
  providers: [
    GetPlayerStatsHandler,
    GetHistoryHandler,
    ListOpponentsHandler,
    ExportHistoryHandler,
    GetLeaderboardHandler,
    GetSiteStatsHandler,
    HidePageHandler,
  ],
})
export class StatsModule {}
