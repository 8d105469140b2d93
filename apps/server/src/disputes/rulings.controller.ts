import {
  API_PREFIX,
  caseCountSchema,
  caseCursorSchema,
  caseQueueSchema,
  caseReplyRequestSchema,
  claimRequestSchema,
  endGameRequestSchema,
  openCaseRequestSchema,
  previewRequestSchema,
  previewSchema,
  rulingRequestSchema,
  staffCaseListSchema,
  staffCaseSchema,
  staffGameCasesSchema,
} from '@bluffhouse/contracts';
import type { CaseCount, CaseQueue, ClaimRequest, EndGameRequest, Preview } from '@bluffhouse/contracts';
import type { PreviewRequest, RulingRequest, StaffCase, StaffCaseList } from '@bluffhouse/contracts';
import type { CaseReplyRequest, OpenCaseRequest, StaffGameCases } from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { GameId } from '../tables/game-id.js';
import { CountWaitingCases, ListQueue, ReviewGameCases } from './case-lists.js';
import { ReviewCase } from './case-queries.js';
import { CaseId } from './cases.js';
import { ChangeClaim } from './claims.js';
import { EndStuckGame } from './end-game.js';
import { PreviewRuling } from './preview.js';
import { RuleOnCase } from './rule-on-case.js';
import { AskPlayers, OpenCase } from './staff-questions.js';

const WRITES = { access: 'moderator', answer: staffCaseSchema, creates: true } as const;

@ApiTags('Rulings')
@Controller(`${API_PREFIX}/admin`)
export class RulingsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('disputes')
  @Route({
    access: 'moderator',
    summary: 'The cases that wait, or those that are decided',
    answer: staffCaseListSchema,
  })
  queue(
    @Query('status', { schema: caseQueueSchema }) status: CaseQueue,
    @Query('cursor', { schema: caseCursorSchema }) cursor?: string,
  ): Promise<StaffCaseList> {
    return this.queries.execute(new ListQueue(status, cursor));
  }

  @Get('disputes/count')
  @Route({ access: 'moderator', summary: 'How many cases wait for staff', answer: caseCountSchema })
  count(): Promise<CaseCount> {
    return this.queries.execute(new CountWaitingCases());
  }

  @Get('disputes/:id')
  @Route({ access: 'moderator', summary: 'A case, with the rulings that it can take', answer: staffCaseSchema })
  review(@From() { playerId }: Caller, @CaseId() caseId: string): Promise<StaffCase> {
    return this.queries.execute(new ReviewCase(playerId, caseId));
  }

  @Get('games/:id/disputes')
  @Route({ access: 'moderator', summary: "A game's cases", answer: staffGameCasesSchema })
  ofGame(@From() { playerId }: Caller, @GameId() gameId: string): Promise<StaffGameCases> {
    return this.queries.execute(new ReviewGameCases(playerId, gameId));
  }

  @Post('games/:id/disputes')
  @Route({ ...WRITES, summary: 'Open a case on a round or a whole game, or join the one that is open' })
  async open(
    @From() staff: Caller,
    @GameId() gameId: string,
    @Body({ schema: openCaseRequestSchema }) body: OpenCaseRequest,
  ): Promise<StaffCase> {
    return this.review(staff, await this.commands.execute(new OpenCase(staff.playerId, gameId, body)));
  }

  @Post('disputes/:id/questions')
  @Route({ ...WRITES, summary: 'Ask the players a question in a case that waits for staff' })
  async ask(
    @From() staff: Caller,
    @CaseId() caseId: string,
    @Body({ schema: caseReplyRequestSchema }) body: CaseReplyRequest,
  ): Promise<StaffCase> {
    await this.commands.execute(new AskPlayers(staff.playerId, caseId, body));
    return this.review(staff, caseId);
  }

  @Post('disputes/:id/claim')
  @Route({ access: 'moderator', summary: 'Claim a case, or take it over', answer: staffCaseSchema })
  async claim(
    @From() staff: Caller,
    @CaseId() caseId: string,
    @Body({ schema: claimRequestSchema }) { takeOver }: ClaimRequest,
  ): Promise<StaffCase> {
    await this.commands.execute(new ChangeClaim(staff, caseId, takeOver ? 'take-over' : 'claim'));
    return this.review(staff, caseId);
  }

  @Delete('disputes/:id/claim')
  @Route({ access: 'moderator', summary: 'Put a claimed case back in the queue', answer: staffCaseSchema })
  async release(@From() staff: Caller, @CaseId() caseId: string): Promise<StaffCase> {
    await this.commands.execute(new ChangeClaim(staff, caseId, 'release'));
    return this.review(staff, caseId);
  }

  @Post('disputes/:id/preview')
  @Route({
    access: 'moderator',
    summary: "A ruling's effect on scores and ranks; changes nothing",
    answer: previewSchema,
  })
  preview(@CaseId() caseId: string, @Body({ schema: previewRequestSchema }) body: PreviewRequest): Promise<Preview> {
    return this.queries.execute(new PreviewRuling(caseId, body));
  }

  @Post('disputes/:id/ruling')
  @Route({
    access: 'moderator',
    summary: 'Rule on a case or its appeal; claims it if need be',
    answer: staffCaseSchema,
  })
  async rule(
    @From() staff: Caller,
    @CaseId() caseId: string,
    @Body({ schema: rulingRequestSchema }) body: RulingRequest,
  ): Promise<StaffCase> {
    await this.commands.execute(new RuleOnCase(staff, caseId, body));
    return this.review(staff, caseId);
  }

  @Post('games/:id/end')
  @Route({ access: 'moderator', summary: 'End a stuck game, without a result' })
  end(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Body({ schema: endGameRequestSchema }) { id }: EndGameRequest,
  ): Promise<void> {
    return this.commands.execute(new EndStuckGame(playerId, gameId, id));
  }
}
