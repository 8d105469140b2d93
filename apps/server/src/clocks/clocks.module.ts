import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { Timekeeper } from './timekeeper.js';

@Module({ imports: [TablesModule], providers: [Timekeeper] })
export class ClocksModule {}
