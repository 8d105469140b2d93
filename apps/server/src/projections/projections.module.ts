import { Module } from '@nestjs/common';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { ListProjectionsHandler } from './list-projections.js';
import { ProjectionsController } from './projections.controller.js';
import { Projections } from './projections.js';
import { RebuildProjectionHandler } from './rebuild-projection.js';

@Module({
  imports: [StaffLogModule],
  controllers: [ProjectionsController],
  providers: [Projections, ListProjectionsHandler, RebuildProjectionHandler],
})
export class ProjectionsModule {}
