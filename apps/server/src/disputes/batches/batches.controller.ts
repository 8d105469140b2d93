import {
  API_PREFIX,
  undoVoidRequestSchema,
  voidableGamesSchema,
  voidableQuerySchema,
  voidBatchListSchema,
  voidBatchSchema,
  voidGamesRequestSchema,
  voidPreviewRequestSchema,
  voidPreviewSchema,
} from '@bluffhouse/contracts';
import type { UndoVoidRequest, VoidableGames, VoidableQuery, VoidBatch, VoidBatchList } from '@bluffhouse/contracts';
import type { VoidGamesRequest, VoidPreview, VoidPreviewRequest } from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { playerNotFound } from '../../http/auth/authority.js';
import { From, type Caller } from '../../http/auth/caller.js';
import { idParam } from '../../http/id-param.js';
import { Route } from '../../http/route.js';
import { GetBatch, ListBatches } from './batch-queries.js';
import { BatchId } from './batches.js';
import { PreviewVoid } from './preview-void.js';
import { UndoBatch } from './undo-batch.js';
import { VoidGames } from './void-games.js';
import { ListVoidableGames } from './voidable-games.js';

const PlayerId = (): ParameterDecorator => idParam(playerNotFound);
const access = 'moderator';

@ApiTags('Rulings')
@Controller(`${API_PREFIX}/admin`)
export class BatchesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('players/:id/voidable-games')
  @Route({ access, summary: "A player's finished games, to choose from for voiding", answer: voidableGamesSchema })
  voidable(
    @From() staff: Caller,
    @PlayerId() playerId: string,
    @Query({ schema: voidableQuerySchema }) query: VoidableQuery,
  ): Promise<VoidableGames> {
    return this.queries.execute(new ListVoidableGames(staff.playerId, playerId, query));
  }

  @Post('players/:id/void-games/preview')
  @Route({
    access,
    summary: 'What voiding these games would do to ratings; changes nothing',
    answer: voidPreviewSchema,
  })
  preview(
    @From() staff: Caller,
    @PlayerId() playerId: string,
    @Body({ schema: voidPreviewRequestSchema }) { gameIds }: VoidPreviewRequest,
  ): Promise<VoidPreview> {
    return this.queries.execute(new PreviewVoid({ staffId: staff.playerId, playerId, gameIds }));
  }

  @Post('players/:id/void-games')
  @Route({
    access,
    summary: "Void many of a player's games; the work goes on after the answer",
    answer: voidBatchSchema,
  })
  async voidGames(
    @From() staff: Caller,
    @PlayerId() playerId: string,
    @Body({ schema: voidGamesRequestSchema }) body: VoidGamesRequest,
  ): Promise<VoidBatch> {
    return this.get(staff, await this.commands.execute(new VoidGames(staff.playerId, playerId, body)));
  }

  @Get('players/:id/void-games')
  @Route({ access, summary: "The batches in which a player's games were voided", answer: voidBatchListSchema })
  list(@PlayerId() playerId: string): Promise<VoidBatchList> {
    return this.queries.execute(new ListBatches(playerId));
  }

  @Get('void-batches/:id')
  @Route({ access, summary: 'A batch of voided games, with its progress and refunds', answer: voidBatchSchema })
  get(@From() staff: Caller, @BatchId() batchId: string): Promise<VoidBatch> {
    return this.queries.execute(new GetBatch(staff.playerId, batchId));
  }

  @Post('void-batches/:id/undo')
  @Route({ access, summary: "Make a batch's games count again", answer: voidBatchSchema })
  async undo(
    @From() staff: Caller,
    @BatchId() batchId: string,
    @Body({ schema: undoVoidRequestSchema }) { note }: UndoVoidRequest,
  ): Promise<VoidBatch> {
    await this.commands.execute(new UndoBatch(staff.playerId, batchId, note));
    return this.get(staff, batchId);
  }
}
