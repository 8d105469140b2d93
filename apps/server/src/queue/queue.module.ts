import { Module } from '@nestjs/common';
import { FairPlayModule } from '../fair-play/fair-play.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { EnterQueueHandler } from './enter-queue.js';
import { GetQueueStateHandler } from './get-queue-state.js';
import { LeaveQueueHandler } from './leave-queue.js';
import { Matchmaker } from './matchmaker.js';
import { PairFacts } from './pair-facts.js';
import { QueueController } from './queue.controller.js';
import { Tickets } from './tickets.js';

@Module({
  imports: [TablesModule, FairPlayModule],
  controllers: [QueueController],
  providers: [Tickets, PairFacts, Matchmaker, EnterQueueHandler, LeaveQueueHandler, GetQueueStateHandler],
})
export class QueueModule {}
