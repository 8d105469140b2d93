import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { ChatFeed } from './chat-feed.js';
import { ChatController } from './chat.controller.js';
import { ListChatHandler } from './list-chat.js';
import { ListMutesHandler, SetMuteHandler } from './mutes.js';
import { SayHandler } from './say.js';

@Module({
  imports: [TablesModule, LiveModule],
  controllers: [ChatController],
  providers: [SayHandler, ChatFeed, ListChatHandler, SetMuteHandler, ListMutesHandler],
})
export class ChatModule {}
