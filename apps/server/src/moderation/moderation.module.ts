import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { ConflictOfInterest } from './conflict-of-interest.js';
import { Departures } from './departures.js';
import { CheckResetLinkHandler, IssueResetLinkHandler, ResetPasswordHandler } from './players/password-resets.js';
import { PlayerRecordsController } from './players/players.controller.js';
import { FindPlayersHandler, GetRecordHandler } from './players/records.js';
import { RemoveTotpHandler } from './players/remove-totp.js';
import { SetRoleHandler } from './players/set-role.js';
import { FileReportHandler } from './reports/file-report.js';
import { GetReportHandler } from './reports/get-report.js';
import { ListReportablesHandler } from './reports/list-reportables.js';
import { ListOwnReportsHandler } from './reports/own-reports.js';
import { CountReportsHandler, ListReportsHandler, SetReportStatusHandler } from './reports/queue.js';
import { ReportsController } from './reports/reports.controller.js';
import { ImposeSanctionHandler } from './sanctions/impose.js';
import { SanctionEffects } from './sanctions/sanction-effects.js';
import { SanctionsController } from './sanctions/sanctions.controller.js';
import { AcknowledgeHandler, GetStandingHandler } from './sanctions/standing.js';
import { UndoSanctionHandler } from './sanctions/undo.js';
import { ShownTexts } from './shown-texts.js';
import { ListStaffLogFiltersHandler, SearchStaffLogHandler } from './staff-log/search.js';
import { StaffLogController } from './staff-log/staff-log.controller.js';

@Module({
  imports: [AccountsModule, TablesModule, StaffLogModule],
  controllers: [ReportsController, SanctionsController, PlayerRecordsController, StaffLogController],
  providers: [
    ...[ShownTexts, ConflictOfInterest, Departures, SanctionEffects],
    ...[FileReportHandler, ListReportablesHandler, SetReportStatusHandler, ListOwnReportsHandler],
    ...[ListReportsHandler, CountReportsHandler, GetReportHandler],
    ...[ImposeSanctionHandler, UndoSanctionHandler, GetStandingHandler, AcknowledgeHandler],
    ...[FindPlayersHandler, GetRecordHandler, RemoveTotpHandler, SetRoleHandler],
    ...[IssueResetLinkHandler, CheckResetLinkHandler, ResetPasswordHandler],
    ...[SearchStaffLogHandler, ListStaffLogFiltersHandler],
  ],
  exports: [ConflictOfInterest, Departures],
})
export class ModerationModule {}
