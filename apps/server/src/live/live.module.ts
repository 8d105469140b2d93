import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { InboxModule } from '../inbox/inbox.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { Feeds } from './feeds.js';
import { Gateway } from './gateway.js';
import { LobbyFeed } from './lobby-feed.js';
import { LogFollower } from './log-follower.js';
import { Messages } from './messages.js';
import { GetPresenceHandler, PresenceFeed } from './presence-feed.js';
import { PresenceController } from './presence.controller.js';
import { Updates } from './updates.js';

@Module({
  imports: [AuthModule, InboxModule, TablesModule],
  controllers: [PresenceController],
  providers: [Feeds, Updates, LobbyFeed, PresenceFeed, GetPresenceHandler, Messages, Gateway, LogFollower],
  exports: [Feeds],
})
export class LiveModule {}
