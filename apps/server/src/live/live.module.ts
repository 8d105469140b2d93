import { Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { GamesModule } from '../games/games.module.js';
import { LobbyModule } from '../lobby/lobby.module.js';
import { Feeds } from './feeds.js';
import { Gateway } from './gateway.js';
import { LogFollower } from './log-follower.js';
import { Messages } from './messages.js';

@Module({
  imports: [AccountsModule, GamesModule, LobbyModule],
  providers: [Feeds, Messages, Gateway, LogFollower],
  exports: [Feeds],
})
export class LiveModule {}
