import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { GetBatchHandler, ListBatchesHandler } from './batches/batch-queries.js';
import { BatchRefunds } from './batches/batch-refunds.js';
import { BatchRulings } from './batches/batch-rulings.js';
import { BatchStakes } from './batches/batch-stakes.js';
import { BatchWorker } from './batches/batch-worker.js';
import { BatchesController } from './batches/batches.controller.js';
import { PreviewVoidHandler } from './batches/preview-void.js';
import { UndoBatchHandler } from './batches/undo-batch.js';
import { VoidCheck } from './batches/void-check.js';
import { VoidGamesHandler } from './batches/void-games.js';
import { ListVoidableGamesHandler } from './batches/voidable-games.js';
import { CaseLists, CountWaitingCasesHandler, ReviewGameCasesHandler } from './case-lists.js';
import { ListGameCasesHandler, ListMyCasesHandler, ListQueueHandler } from './case-lists.js';
import { AddToCaseHandler, CaseMessages } from './case-messages.js';
import { CaseNews } from './case-news.js';
import { GetCaseHandler, ReviewCaseHandler } from './case-queries.js';
import { Cases } from './cases.js';
import { ChangeClaimHandler, Claims } from './claims.js';
import { DisputesController } from './disputes.controller.js';
import { EndStuckGameHandler } from './end-game.js';
import { OpenDisputeHandler } from './open-dispute.js';
import { PreviewRulingHandler } from './preview.js';
import { RuleOnCaseHandler } from './rule-on-case.js';
import { RulingsController } from './rulings.controller.js';
import { RulingsProjection } from './rulings.projection.js';
import { AskPlayersHandler, OpenCaseHandler } from './staff-questions.js';

@Module({
  imports: [TablesModule, LiveModule, ModerationModule, StaffLogModule],
  controllers: [DisputesController, RulingsController, BatchesController],
  providers: [
    ...[Cases, CaseLists, CaseMessages, CaseNews, Claims, RulingsProjection],
    ...[OpenDisputeHandler, AddToCaseHandler, ChangeClaimHandler, RuleOnCaseHandler, EndStuckGameHandler],
    ...[GetCaseHandler, ReviewCaseHandler, PreviewRulingHandler],
    ...[ListMyCasesHandler, ListGameCasesHandler, ListQueueHandler, CountWaitingCasesHandler],
    ...[OpenCaseHandler, AskPlayersHandler, ReviewGameCasesHandler],
    ...[VoidCheck, BatchStakes, BatchRulings, BatchRefunds, BatchWorker, VoidGamesHandler, UndoBatchHandler],
    ...[ListVoidableGamesHandler, PreviewVoidHandler, GetBatchHandler, ListBatchesHandler],
  ],
})
export class DisputesModule {}
