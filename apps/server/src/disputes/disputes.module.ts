import { Module } from '@nestjs/common';
import { GameLog } from '../games/game-log.js';
import { GamesModule } from '../games/games.module.js';
import { LiveModule } from '../live/live.module.js';
import { StaffLogModule } from '../staff-log/staff-log.module.js';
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
import { Registrar } from './registrar.js';
import { RuleOnCaseHandler } from './rule-on-case.js';
import { RulingsController } from './rulings.controller.js';
import { Stakes } from './stakes.js';

@Module({
  imports: [GamesModule, LiveModule, StaffLogModule],
  controllers: [DisputesController, RulingsController],
  providers: [
    ...[GameLog, Cases, CaseLists, CaseMessages, CaseNews, Claims, Stakes, Registrar],
    ...[OpenDisputeHandler, AddToCaseHandler, ChangeClaimHandler, RuleOnCaseHandler, EndStuckGameHandler],
    ...[GetCaseHandler, ReviewCaseHandler, PreviewRulingHandler],
    ...[ListMyCasesHandler, ListGameCasesHandler, ListQueueHandler, CountWaitingCasesHandler],
  ],
})
export class DisputesModule {}
