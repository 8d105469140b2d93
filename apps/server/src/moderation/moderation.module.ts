import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { GameLog } from '../games/game-log.js';
import { GamesModule } from '../games/games.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { Departures } from './departures.js';
import { CheckResetLinkHandler, IssueResetLinkHandler, ResetPasswordHandler } from './players/password-resets.js';
import { PlayerRecordsController } from './players/players.controller.js';
import { FindPlayersHandler, GetRecordHandler } from './players/records.js';
import { SetRoleHandler } from './players/set-role.js';
import { FileReportHandler } from './reports/file-report.js';
import { GetReportHandler } from './reports/get-report.js';
import { ListReportablesHandler } from './reports/list-reportables.js';
import { CountReportsHandler, ListReportsHandler, SetReportStatusHandler } from './reports/queue.js';
import { ReportsController } from './reports/reports.controller.js';
import { Aftermath } from './sanctions/aftermath.js';
import { ImposeSanctionHandler } from './sanctions/impose.js';
import { SanctionsController } from './sanctions/sanctions.controller.js';
import { AcknowledgeHandler, GetStandingHandler } from './sanctions/standing.js';
import { UndoSanctionHandler } from './sanctions/undo.js';
import { ShownTexts } from './shown-texts.js';

@Module({
  imports: [AccountsModule, GamesModule, StaffLogModule],
  controllers: [ReportsController, SanctionsController, PlayerRecordsController],
  providers: [
    ...[GameLog, ShownTexts, Departures, Aftermath],
    ...[FileReportHandler, ListReportablesHandler, SetReportStatusHandler],
    ...[ListReportsHandler, CountReportsHandler, GetReportHandler],
    ...[ImposeSanctionHandler, UndoSanctionHandler, GetStandingHandler, AcknowledgeHandler],
    ...[FindPlayersHandler, GetRecordHandler, SetRoleHandler],
    ...[IssueResetLinkHandler, CheckResetLinkHandler, ResetPasswordHandler],
  ],
  exports: [Departures],
})
export class ModerationModule {}
