import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { BotDriver } from './bot-driver.js';

@Module({ imports: [GamesModule], providers: [BotDriver] })
export class BotsModule {}
