import {
  API_PREFIX,
  idSchema,
  ownReportListSchema,
  ownReportQuerySchema,
  reportablesSchema,
  reportChangeSchema,
  reportCountSchema,
  reportDetailSchema,
  reportListSchema,
  reportQuerySchema,
  reportRequestSchema,
  type OwnReportList,
  type Reportables,
  type ReportChange,
  type ReportCount,
  type ReportDetail,
  type ReportList,
  type ReportQuery,
  type ReportRequest,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { From, type Caller } from '../../http/auth/caller.js';
import { Route } from '../../http/route.js';
import { GameId } from '../../tables/game-id.js';
import { FileReport } from './file-report.js';
import { GetReport } from './get-report.js';
import { ListReportables } from './list-reportables.js';
import { ListOwnReports } from './own-reports.js';
import { CountReports, ListReports, SetReportStatus } from './queue.js';

@ApiTags('Reports')
@Controller(API_PREFIX)
export class ReportsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get('games/:id/reportables')
  @Route({
    access: 'player',
    limit: 'reportables',
    summary: 'The names and texts of a table that the caller can report',
    answer: reportablesSchema,
  })
  reportables(@From() { playerId }: Caller, @GameId() gameId: string): Promise<Reportables> {
    return this.queries.execute(new ListReportables(playerId, gameId));
  }

  @Post('reports')
  @Route({ access: 'player', limit: 'report', summary: 'Report a name, a story, a chat line or cheating' })
  file(@From() { playerId }: Caller, @Body({ schema: reportRequestSchema }) body: ReportRequest): Promise<void> {
    return this.commands.execute(new FileReport(playerId, body));
  }

  @Get('me/reports')
  @Route({ access: 'session', summary: "The caller's reports and their outcomes", answer: ownReportListSchema })
  own(
    @From() { playerId }: Caller,
    @Query({ schema: ownReportQuerySchema }) query: ReportQuery,
  ): Promise<OwnReportList> {
    return this.queries.execute(new ListOwnReports(playerId, query.cursor));
  }

  @Get('admin/reports')
  @Route({ access: 'moderator', summary: 'Open reports, the oldest first, or closed ones', answer: reportListSchema })
  list(@From() { playerId }: Caller, @Query({ schema: reportQuerySchema }) query: ReportQuery): Promise<ReportList> {
    return this.queries.execute(new ListReports(playerId, query));
  }

  @Get('admin/reports/count')
  @Route({ access: 'moderator', summary: 'How many reports are open', answer: reportCountSchema })
  count(@From() { playerId }: Caller): Promise<ReportCount> {
    return this.queries.execute(new CountReports(playerId));
  }

  @Get('admin/reports/:id')
  @Route({ access: 'moderator', summary: 'A report in its context', answer: reportDetailSchema })
  detail(@From() { playerId }: Caller, @Param('id', { schema: idSchema }) id: string): Promise<ReportDetail> {
    return this.queries.execute(new GetReport(playerId, id));
  }

  @Patch('admin/reports/:id')
  @Route({ access: 'moderator', summary: 'Resolve, dismiss or reopen a report' })
  setStatus(
    @From() { playerId }: Caller,
    @Param('id', { schema: idSchema }) id: string,
    @Body({ schema: reportChangeSchema }) { status }: ReportChange,
  ): Promise<void> {
    return this.commands.execute(new SetReportStatus(playerId, id, status));
  }
}
