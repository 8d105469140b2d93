import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { BotDriver } from './bot-driver.js';
import { Reviver } from './reviver.js';

@Module({ imports: [GamesModule], providers: [BotDriver, Reviver] })
export class BotsModule {}
