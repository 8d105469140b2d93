import { Module } from '@nestjs/common';
import { TextsModule } from '../texts/texts.module.js';
import { InboxFeed } from './inbox-feed.js';
import { InboxController } from './inbox.controller.js';
import { CountUnreadHandler, ListInboxHandler, MarkReadHandler } from './read-inbox.js';

@Module({
  imports: [TextsModule],
  controllers: [InboxController],
  providers: [InboxFeed, ListInboxHandler, CountUnreadHandler, MarkReadHandler],
  exports: [InboxFeed],
})
export class InboxModule {}
