import { Module } from '@nestjs/common';
import { FairPlayModule } from '../fair-play/fair-play.module.js';
import { AuthModule } from '../http/auth/auth.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { MetricsController } from './metrics.controller.js';
import { Scrape } from './scrape.js';
import { StaffQueues } from './staff-queues.js';

@Module({
  imports: [AuthModule, FairPlayModule, TablesModule],
  controllers: [MetricsController],
  providers: [Scrape, StaffQueues],
})
export class MetricsModule {}
