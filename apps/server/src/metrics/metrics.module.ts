import { Module } from '@nestjs/common';
import { AuthModule } from '../http/auth/auth.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { MetricsController } from './metrics.controller.js';
import { Scrape } from './scrape.js';

@Module({ imports: [AuthModule, TablesModule], controllers: [MetricsController], providers: [Scrape] })
export class MetricsModule {}
