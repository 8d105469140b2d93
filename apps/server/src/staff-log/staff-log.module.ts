import { Module } from '@nestjs/common';
import { StaffLog } from './staff-log.js';

@Module({ providers: [StaffLog], exports: [StaffLog] })
export class StaffLogModule {}
