import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { Traffic } from '../platform/traffic.js';
import { PresenceModule } from '../presence/presence.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { Admission } from './admission.js';
import { ArrangeTableHandler } from './arrange-table.js';
import { Backlog } from './backlog.js';
import { Blocks } from './blocks.js';
import { CatalogController } from './catalog.controller.js';
import { Codes } from './codes.js';
import { TABLE_COMMAND_HANDLERS, TABLE_COMMAND_TYPES } from './commands/all-commands.js';
import { CreateGameHandler } from './create-game.js';
import { Facts } from './facts.js';
import { FindCodeHandler } from './find-code.js';
import { GameCodes } from './game-codes.js';
import { GameJobs } from './game-jobs.js';
import { GameLog } from './game-log.js';
import { GetGameHandler, ListEventsHandler } from './game-queries.js';
import { GamesController } from './games.controller.js';
import { GetKeptFileHandler, KeptFilesController } from './kept-files.js';
import { ListGamesHandler } from './list-games.js';
import { LiveGames } from './live-games.js';
import { LongOptions } from './long-options.js';
import { PlayAgainHandler } from './play-again.js';
import { PlayerCommands } from './player-commands.js';
import { GetRatingOutlookHandler } from './rating-outlook.js';
import { Rematches } from './rematches.js';
import { ReplacedFiles } from './replaced-files.js';
import { GetSeatOutlookHandler } from './seat-outlook.js';
import { TableCommandRunner } from './table-command-runner.js';
import { Tables } from './tables.js';
import { Views } from './views.js';

@Module({
  imports: [AuthModule, PresenceModule, TextsModule],
  controllers: [GamesController, CatalogController, KeptFilesController],
  providers: [
    ...[GameLog, Tables, Views, Codes, GameCodes, Admission, Facts, TableCommandRunner, PlayerCommands, Rematches],
    ...[Backlog, GameJobs, LiveGames, LongOptions, ReplacedFiles, Blocks, GetSeatOutlookHandler],
    ...[CreateGameHandler, ArrangeTableHandler, PlayAgainHandler, ...TABLE_COMMAND_HANDLERS],
    ...[
      FindCodeHandler,
      GetGameHandler,
      ListEventsHandler,
      ListGamesHandler,
      GetRatingOutlookHandler,
      GetKeptFileHandler,
    ],
  ],
  exports: [
    Backlog,
    Blocks,
    Codes,
    Facts,
    GameCodes,
    GameJobs,
    GameLog,
    LiveGames,
    LongOptions,
    PlayerCommands,
    Rematches,
    Tables,
    Views,
    Admission,
    PresenceModule,
    TextsModule,
  ],
})
export class TablesModule {
  constructor(traffic: Traffic) {
    // Prometheus sees no increase in a series whose first sample is 1, and so would miss a first failure.
    for (const type of TABLE_COMMAND_TYPES) traffic.ofCommand(type);
  }
}
