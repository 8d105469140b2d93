import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { GetOverviewHandler } from './get-overview.js';
import { Headcount } from './headcount.js';
import { OverviewController } from './overview.controller.js';
import { SearchGamesHandler } from './search-games.js';

@Module({
  imports: [AccountsModule, TextsModule],
  controllers: [OverviewController],
  providers: [Headcount, GetOverviewHandler, SearchGamesHandler],
})
export class OverviewModule {}
