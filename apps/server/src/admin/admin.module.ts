import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { GetOverviewHandler } from './get-overview.js';
import { ListProjectionsHandler } from './list-projections.js';
import { OverviewController } from './overview.controller.js';
import { ProjectionsController } from './projections.controller.js';
import { RebuildProjectionHandler } from './rebuild-projection.js';
import { GetPlayRecordHandler } from './records/get-play-record.js';
import { StaffRecordsController } from './records/records.controller.js';
import { AddStaffNoteHandler, ListStaffNotesHandler, RemoveStaffNoteHandler } from './records/staff-notes.js';
import { SearchGamesHandler } from './search-games.js';

@Module({
  imports: [AuthModule, StaffLogModule, TablesModule],
  controllers: [OverviewController, ProjectionsController, StaffRecordsController],
  providers: [
    ...[GetOverviewHandler, SearchGamesHandler, ListProjectionsHandler, RebuildProjectionHandler],
    ...[GetPlayRecordHandler, ListStaffNotesHandler, AddStaffNoteHandler, RemoveStaffNoteHandler],
  ],
})
export class AdminModule {}
