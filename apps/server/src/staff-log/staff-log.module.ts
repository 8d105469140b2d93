import { Module } from '@nestjs/common';
import { TextsModule } from '../texts/texts.module.js';
import { ListStaffLogFiltersHandler, SearchStaffLogHandler } from './search.js';
import { StaffLogController } from './staff-log.controller.js';
import { StaffLog } from './staff-log.js';

@Module({
  imports: [TextsModule],
  controllers: [StaffLogController],
  providers: [StaffLog, SearchStaffLogHandler, ListStaffLogFiltersHandler],
  exports: [StaffLog],
})
export class StaffLogModule {}
