import { Module } from '@nestjs/common';
import { LiveModule } from '../live/live.module.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { CaseLists, CountWaitingCasesHandler } from './case-lists.js';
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

@Module({
  imports: [TablesModule, LiveModule, ModerationModule, StaffLogModule],
  controllers: [DisputesController, RulingsController],
  providers: [
    ...[Cases, CaseLists, CaseMessages, CaseNews, Claims, RulingsProjection],
    ...[OpenDisputeHandler, AddToCaseHandler, ChangeClaimHandler, RuleOnCaseHandler, EndStuckGameHandler],
    ...[GetCaseHandler, ReviewCaseHandler, PreviewRulingHandler],
    ...[ListMyCasesHandler, ListGameCasesHandler, ListQueueHandler, CountWaitingCasesHandler],
  ],
})
export class DisputesModule {}
