import { Module } from '@nestjs/common';
import { TablesModule } from '../tables/tables.module.js';
import { Demo } from './demo.js';

@Module({ imports: [TablesModule], providers: [Demo] })
export class DemoModule {}
