import { Module } from '@nestjs/common';
import { ModerationModule } from '../moderation/moderation.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { ClearFlagHandler } from './clear-flag.js';
import { FairPlayController } from './fair-play.controller.js';
import { FlagNews } from './flag-news.js';
import { FlagQueue } from './flag-queue.js';
import { GetFlagHandler } from './get-flag.js';
import { GetLinksHandler } from './get-links.js';
import { LinksController } from './links.controller.js';
import { CountFlagsHandler, ListFlagsHandler } from './list-flags.js';
import { ReturnedPairs } from './shared-hands/returned-pairs.js';
import { OpenThrownFlags } from './thrown-games/open-thrown.js';

@Module({
  imports: [ModerationModule, StaffLogModule, TextsModule],
  controllers: [FairPlayController, LinksController],
  providers: [
    FlagQueue,
    FlagNews,
    OpenThrownFlags,
    ReturnedPairs,
    ListFlagsHandler,
    CountFlagsHandler,
    GetFlagHandler,
    ClearFlagHandler,
    GetLinksHandler,
  ],
  exports: [FlagQueue],
})
export class FairPlayModule {}
