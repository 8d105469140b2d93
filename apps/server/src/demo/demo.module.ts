import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { Demo } from './demo.js';

@Module({ imports: [GamesModule], providers: [Demo] })
export class DemoModule {}
