import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { ErasePlayerHandler } from './erase.js';
import { ExportDataHandler } from './export-data.js';
import { PrivacyController } from './privacy.controller.js';

@Module({
  imports: [AccountsModule, ModerationModule, StaffLogModule, TextsModule],
  controllers: [PrivacyController],
  providers: [ErasePlayerHandler, ExportDataHandler],
})
export class PrivacyModule {}
