import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Timekeeper } from './timekeeper.js';

@Module({ imports: [GamesModule], providers: [Timekeeper] })
export class ClocksModule {}
