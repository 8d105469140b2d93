import {
  API_PREFIX,
  appealRequestSchema,
  caseCursorSchema,
  caseListSchema,
  caseReplyRequestSchema,
  caseViewSchema,
  disputeRequestSchema,
  gameCasesSchema,
} from '@bluffhouse/contracts';
import type {
  AppealRequest,
  CaseList,
  CaseReplyRequest,
  CaseView,
  DisputeRequest,
  GameCases,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { GameId } from '../tables/game-id.js';
import { ListGameCases, ListMyCases } from './case-lists.js';
import { AddToCase } from './case-messages.js';
import { GetCase } from './case-queries.js';
import { CaseId } from './cases.js';
import { OpenDispute } from './open-dispute.js';

const WRITES = { access: 'player', limit: 'dispute', answer: caseViewSchema, creates: true } as const;

@ApiTags('Disputes')
@Controller(API_PREFIX)
export class DisputesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('games/:id/disputes')
  @Route({ ...WRITES, summary: "Dispute a round; the answer is that round's one case" })
  async dispute(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Body({ schema: disputeRequestSchema }) body: DisputeRequest,
  ): Promise<CaseView> {
    const caseId = await this.commands.execute(new OpenDispute(playerId, gameId, body));
    return this.queries.execute(new GetCase(playerId, caseId));
  }

  @Get('games/:id/disputes')
  @Route({ access: 'player', summary: "A game's cases, for those who played it", answer: gameCasesSchema })
  ofGame(@From() { playerId }: Caller, @GameId() gameId: string): Promise<GameCases> {
    return this.queries.execute(new ListGameCases(playerId, gameId));
  }

  @Get('me/disputes')
  @Route({ access: 'player', summary: "The cases of the caller's games, newest first", answer: caseListSchema })
  mine(
    @From() { playerId }: Caller,
    @Query('cursor', { schema: caseCursorSchema }) cursor?: string,
  ): Promise<CaseList> {
    return this.queries.execute(new ListMyCases(playerId, cursor));
  }

  @Get('disputes/:id')
  @Route({ access: 'player', summary: 'A case, for those who played its game', answer: caseViewSchema })
  get(@From() { playerId }: Caller, @CaseId() caseId: string): Promise<CaseView> {
    return this.queries.execute(new GetCase(playerId, caseId));
  }

  @Post('disputes/:id/replies')
  @Route({ ...WRITES, summary: 'Reply in a case that waits for staff' })
  async reply(
    @From() { playerId }: Caller,
    @CaseId() caseId: string,
    @Body({ schema: caseReplyRequestSchema }) { id, text }: CaseReplyRequest,
  ): Promise<CaseView> {
    await this.commands.execute(new AddToCase(caseId, { playerId, kind: 'reply', text, requestId: id }));
    return this.queries.execute(new GetCase(playerId, caseId));
  }

  @Post('disputes/:id/appeal')
  @Route({ ...WRITES, summary: "Make a case's one appeal" })
  async appeal(
    @From() { playerId }: Caller,
    @CaseId() caseId: string,
    @Body({ schema: appealRequestSchema }) { id, reason }: AppealRequest,
  ): Promise<CaseView> {
    await this.commands.execute(new AddToCase(caseId, { playerId, kind: 'appeal', text: reason, requestId: id }));
    return this.queries.execute(new GetCase(playerId, caseId));
  }
}
