import type { Readable } from 'node:stream';
import {
  API_PREFIX,
  historyExportSchema,
  historyFileSchema,
  historyQuerySchema,
  historySchema,
  leaderboardSchema,
  opponentsSchema,
  pageSettingsSchema,
  playerStatsSchema,
  siteStatsSchema,
} from '@bluffhouse/contracts';
import type { History, HistoryExport, HistoryQuery, Leaderboard } from '@bluffhouse/contracts';
import type { Opponents, PageSettings, PlayerStats, SiteStats } from '@bluffhouse/contracts';
import { Body, Controller, Get, Param, Put, Query, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { requirePerson } from '../http/auth/access.js';
import { From, ViewerId, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { ExportHistory } from './export-history.js';
import { GetHistory } from './get-history.js';
import { GetLeaderboard } from './get-leaderboard.js';
import { GetPlayerStats } from './get-player-stats.js';
import { GetSiteStats } from './get-site-stats.js';
import { HidePage } from './hide-page.js';
import { ListOpponents } from './list-opponents.js';
import { PlayerId } from './pages.js';

@ApiTags('Stats')
@Controller(API_PREFIX)
export class StatsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('players/:id/stats')
  @Route({ access: 'player', scope: 'stats', summary: "A player's figures in every game", answer: playerStatsSchema })
  player(@ViewerId() viewerId: string | null, @PlayerId() playerId: string): Promise<PlayerStats> {
    return this.queries.execute(new GetPlayerStats(playerId, viewerId));
  }

  @Get('players/:id/history')
  @Route({ access: 'player', scope: 'stats', summary: "A page of a player's ended games", answer: historySchema })
  history(
    @ViewerId() viewerId: string | null,
    @PlayerId() playerId: string,
    @Query({ schema: historyQuerySchema }) query: HistoryQuery,
  ): Promise<History> {
    return this.queries.execute(new GetHistory(playerId, viewerId, query));
  }

  @Get('players/:id/opponents')
  @Route({ access: 'player', summary: "Those by whom a player's history can be filtered", answer: opponentsSchema })
  opponents(@From() caller: Caller, @PlayerId() playerId: string): Promise<Opponents> {
    return this.queries.execute(new ListOpponents(playerId, caller.playerId));
  }

  @Get('me/history/export')
  @Route({
    access: 'player',
    limit: 'history',
    queue: 'download',
    summary: "The caller's games as a JSON or CSV file",
    answer: historyFileSchema,
  })
  async export(
    @From() caller: Caller,
    @Query({ schema: historyExportSchema }) request: HistoryExport,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Readable> {
    const { type, name, body } = await this.queries.execute(new ExportHistory(caller.playerId, request));
    reply.type(type).header('content-disposition', `attachment; filename="${name}"`);
    return body;
  }

  @Put('me/page')
  @Route({ access: 'player', limit: 'page', summary: "Hide or show the caller's stats page" })
  hide(@From() caller: Caller, @Body({ schema: pageSettingsSchema }) { hidden }: PageSettings): Promise<void> {
    // A hidden name would hide the bot's mark too.
    requirePerson(caller);
    return this.commands.execute(new HidePage(caller.playerId, hidden));
  }

  @Get('leaderboards/:game')
  @Route({
    access: 'player',
    scope: 'stats',
    summary: "A game's hundred best-rated players",
    answer: leaderboardSchema,
  })
  leaderboard(@ViewerId() viewerId: string | null, @Param('game') game: string): Promise<Leaderboard> {
    return this.queries.execute(new GetLeaderboard(game, viewerId));
  }

  @Get('stats')
  @Route({
    access: 'anyone',
    queue: 'download',
    summary: 'How much each game is played, and how',
    answer: siteStatsSchema,
  })
  site(): Promise<SiteStats> {
    return this.queries.execute(new GetSiteStats());
  }
}
