import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { BotDriver } from './bot-driver.js';
import { OpenGameLoader } from './open-game-loader.js';

@Module({ imports: [TablesModule], providers: [BotDriver, OpenGameLoader] })
export class BotsModule {}
