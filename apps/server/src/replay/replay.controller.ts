import { viewSchema } from '@bluffhouse/catalog';
import {
  API_PREFIX,
  auditSchema,
  gameFileSchema,
  replayQuerySchema,
  timelineQuerySchema,
  timelineSchema,
} from '@bluffhouse/contracts';
import type { Audit, ReplayQuery, TimelineQuery, View } from '@bluffhouse/contracts';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { From, type Caller } from '../http/auth/caller.js';
import { asJson } from '../http/long-answers.js';
import { Route } from '../http/route.js';
import { GameId } from '../tables/game-id.js';
import { AuditGame } from './audit-game.js';
import { ExportGame } from './export-game.js';
import { GetReplayView } from './get-replay-view.js';
import { GetTimeline } from './get-timeline.js';

@ApiTags('Replay')
@Controller(API_PREFIX)
export class ReplayController {
  constructor(private readonly queries: QueryBus) {}

  @Get('admin/games/:id/replay')
  @Route({
    access: 'moderator',
    queue: 'replay',
    summary: 'A view of a game at an earlier revision',
    answer: viewSchema,
  })
  view(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Query({ schema: replayQuerySchema }) position: ReplayQuery,
  ): Promise<View> {
    return this.queries.execute(new GetReplayView(playerId, gameId, position));
  }

  @Get('admin/games/:id/timeline')
  @Route({ access: 'moderator', queue: 'replay', summary: "A game's whole replay", answer: timelineSchema })
  async timeline(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Query({ schema: timelineQuerySchema }) { as }: TimelineQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    return asJson(reply, await this.queries.execute(new GetTimeline('staff', playerId, gameId, as)));
  }

  @Get('admin/games/:id/audit')
  @Route({
    access: 'moderator',
    queue: 'replay',
    summary: "Check a game's record against its seed and the rules",
    answer: auditSchema,
  })
  audit(@From() { playerId }: Caller, @GameId() gameId: string): Promise<Audit> {
    return this.queries.execute(new AuditGame(playerId, gameId));
  }

  @Get('games/:id/timeline')
  @Route({
    access: 'player',
    limit: 'replay',
    queue: 'replay',
    summary: "The whole replay of one of the caller's ended games",
    answer: timelineSchema,
  })
  async ownTimeline(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Query({ schema: timelineQuerySchema }) { as }: TimelineQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    return asJson(reply, await this.queries.execute(new GetTimeline('player', playerId, gameId, as)));
  }

  @Get('admin/games/:id/file')
  @Route({
    access: 'moderator',
    queue: 'replay',
    summary: 'An ended game as a file, for `bluffhouse verify`',
    answer: gameFileSchema,
  })
  file(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    return this.download(new ExportGame('staff', playerId, gameId), reply);
  }

  @Get('games/:id/file')
  @Route({
    access: 'player',
    limit: 'replay',
    queue: 'replay',
    summary: "One of the caller's ended games as a file, if it keeps no secrets",
    answer: gameFileSchema,
  })
  ownFile(
    @From() { playerId }: Caller,
    @GameId() gameId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Buffer> {
    return this.download(new ExportGame('player', playerId, gameId), reply);
  }

  private async download(query: ExportGame, reply: FastifyReply): Promise<Buffer> {
    const file = await this.queries.execute(query);
    reply.header('content-disposition', `attachment; filename="bluffhouse-game-${query.gameId}.json"`);
    return asJson(reply, file);
  }
}
