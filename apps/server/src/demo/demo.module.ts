import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { DemoTournament } from './demo-tournament.js';
import { Demo } from './demo.js';

@Module({ imports: [TablesModule, TournamentsModule], providers: [Demo, DemoTournament] })
export class DemoModule {}
