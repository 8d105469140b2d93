import { Module } from '@nestjs/common';
import { FairPlayModule } from '../fair-play/fair-play.module.js';
import { SiteModule } from '../site/site.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { IdleGuests } from './idle-guests.js';
import { GetRetentionHandler, SetRetentionHandler } from './periods.js';
import { RetentionController } from './retention.controller.js';
import { Sweeper } from './sweeper.js';

@Module({
  imports: [FairPlayModule, SiteModule, StaffLogModule],
  controllers: [RetentionController],
  providers: [IdleGuests, Sweeper, GetRetentionHandler, SetRetentionHandler],
})
export class RetentionModule {}
