import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { LiveModule } from '../live/live.module.js';
import { ChatFeed } from './chat-feed.js';
import { CompanyController } from './company.controller.js';
import { ListChatHandler } from './list-chat.js';
import { ListMutesHandler, SetMuteHandler } from './mutes.js';
import { GetPresenceHandler, PresenceFeed } from './presence.js';
import { SayHandler } from './say.js';

@Module({
  imports: [GamesModule, LiveModule],
  controllers: [CompanyController],
  providers: [
    GetPresenceHandler,
    PresenceFeed,
    SayHandler,
    ChatFeed,
    ListChatHandler,
    SetMuteHandler,
    ListMutesHandler,
  ],
})
export class CompanyModule {}
