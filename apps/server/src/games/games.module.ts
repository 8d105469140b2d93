import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { Admission } from './admission.js';
import { Attendance } from './attendance.js';
import { AttendanceGossip } from './attendance-gossip.js';
import { CatalogController } from './catalog.controller.js';
import { Codes } from './codes.js';
import { CreateGameHandler } from './create-game.js';
import { FindCodeHandler } from './find-code.js';
import { GameLog } from './game-log.js';
import { GetGameHandler, ListEventsHandler } from './game-queries.js';
import { GamesController } from './games.controller.js';
import { PlayAgainHandler } from './play-again.js';
import { Referee } from './referee.js';
import { Rematches } from './rematches.js';
import { TABLE_COMMAND_HANDLERS } from './table-commands.js';
import { Tables } from './tables.js';
import { Views } from './views.js';

@Module({
  imports: [AccountsModule, TextsModule],
  controllers: [GamesController, CatalogController],
  providers: [
    ...[GameLog, Tables, Views, Codes, Admission, Attendance, AttendanceGossip, Referee, Rematches],
    ...[CreateGameHandler, PlayAgainHandler, ...TABLE_COMMAND_HANDLERS],
    ...[FindCodeHandler, GetGameHandler, ListEventsHandler],
  ],
  exports: [GameLog, Referee, Tables, Views, Admission, Attendance, TextsModule],
})
export class GamesModule {}
