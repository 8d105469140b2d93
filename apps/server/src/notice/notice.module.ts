import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TextsModule } from '../texts/texts.module.js';
import { ClearNoticeHandler, SetNoticeHandler } from './change-notice.js';
import { NoticeBoard } from './notice-board.js';
import { NoticeController } from './notice.controller.js';

@Module({
  imports: [AuthModule, StaffLogModule, TextsModule],
  controllers: [NoticeController],
  providers: [NoticeBoard, SetNoticeHandler, ClearNoticeHandler],
})
export class NoticeModule {}
