import { Module } from '@nestjs/common';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { AuditGameHandler } from './audit-game.js';
import { ExportGameHandler } from './export-game.js';
import { GetReplayViewHandler } from './get-replay-view.js';
import { GetTimelineHandler } from './get-timeline.js';
import { Incidents } from './incidents.js';
import { ReplayController } from './replay.controller.js';

@Module({
  imports: [TablesModule, StaffLogModule],
  controllers: [ReplayController],
  providers: [Incidents, GetReplayViewHandler, GetTimelineHandler, AuditGameHandler, ExportGameHandler],
})
export class ReplayModule {}
