import {
  API_PREFIX,
  createTournamentRequestSchema,
  endTournamentSchema,
  staffTournamentListSchema,
  tournamentAuditSchema,
  tournamentCommandSchema,
  tournamentListSchema,
  tournamentProgressSchema,
  tournamentQuerySchema,
  tournamentRoundsSchema,
  tournamentSchema,
  tournamentSearchSchema,
} from '@bluffhouse/contracts';
import type {
  EndTournamentRequest,
  NewTournamentRequest,
  SentTournamentCommand,
  StaffTournamentList,
  TournamentAudit,
  TournamentList,
  TournamentProgress,
  TournamentQuery,
  TournamentRounds,
  TournamentSearch,
  TournamentView,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Query, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { asActor, From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { Limits } from '../limits/limits.js';
import { SentBy, type Sender } from '../limits/sender.js';
import { PlayerId } from '../stats/pages.js';
import { sourceOf } from '../tables/context.js';
import { AuditTournament } from './audit-tournament.js';
import { CreateTournament } from './create-tournament.js';
import { EndTournament } from './end-tournament.js';
import { ListTournaments, SearchTournaments } from './list-tournaments.js';
import { resultsFileOf } from './results-file.js';
import { RunTournamentCommand } from './run-tournament-command.js';
import { TournamentManager } from './tournament-manager.js';
import { GetProgress, GetTournament, ListRounds } from './tournament-queries.js';
import { TournamentViews } from './tournament-views.js';
import { TournamentId } from './tournaments.js';

@ApiTags('Tournaments')
@Controller(API_PREFIX)
export class TournamentsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly manager: TournamentManager,
    private readonly views: TournamentViews,
    private readonly limits: Limits,
  ) {}

  @Post('tournaments')
  @Route({
    access: 'account',
    limit: 'tournament',
    summary: 'Open a tournament, as its director',
    answer: tournamentSchema,
    creates: true,
    upload: 'json',
  })
  async create(
    @From() { playerId }: Caller,
    @Body({ schema: createTournamentRequestSchema }) body: NewTournamentRequest,
  ): Promise<TournamentView> {
    return this.views.of(await this.commands.execute(new CreateTournament(playerId, body)), playerId);
  }

  @Get('tournaments')
  @Route({ access: 'player', summary: 'The public tournaments', answer: tournamentListSchema })
  list(
    @From() { playerId }: Caller,
    @Query({ schema: tournamentQuerySchema }) query: TournamentQuery,
  ): Promise<TournamentList> {
    return this.queries.execute(new ListTournaments(playerId, query));
  }

  @Get('players/:id/tournaments')
  @Route({
    access: 'player',
    summary: 'The tournaments that a player has entered or directs; private ones only for themselves',
    answer: tournamentListSchema,
  })
  listOf(
    @From() caller: Caller,
    @PlayerId() playerId: string,
    @Query({ schema: tournamentQuerySchema }) query: TournamentQuery,
  ): Promise<TournamentList> {
    return this.queries.execute(new ListTournaments(caller.playerId, query, playerId));
  }

  @Get('tournaments/:id')
  @Route({
    access: 'player',
    queue: 'download',
    summary: "A tournament's standings and latest tables",
    answer: tournamentSchema,
  })
  view(@From() { playerId }: Caller, @TournamentId() id: string): Promise<TournamentView> {
    return this.queries.execute(new GetTournament(id, playerId));
  }

  @Post('tournaments/:id/commands')
  @Route({ access: 'player', limit: 'command', summary: 'Enter, withdraw or direct', answer: tournamentSchema })
  async send(
    @From() caller: Caller,
    @SentBy() sender: Sender,
    @TournamentId() id: string,
    @Body({ schema: tournamentCommandSchema }) body: SentTournamentCommand,
  ): Promise<TournamentView> {
    const command = new RunTournamentCommand(id, sourceOf(asActor(caller), body.id), body, !caller.registered);
    const tournament = await this.limits.guessIfJoining(body, sender, () => this.commands.execute(command));
    return this.views.of(await this.manager.follow(tournament), caller.playerId);
  }

  @Get('tournaments/:id/rounds')
  @Route({
    access: 'player',
    queue: 'download',
    summary: 'The tables of every round so far',
    answer: tournamentRoundsSchema,
  })
  rounds(@TournamentId() id: string): Promise<TournamentRounds> {
    return this.queries.execute(new ListRounds(id));
  }

  @Get('tournaments/:id/progress')
  @Route({
    access: 'player',
    summary: 'For the director and staff: how far each table has got, and whom it waits for',
    answer: tournamentProgressSchema,
  })
  progress(@From() caller: Caller, @TournamentId() id: string): Promise<TournamentProgress> {
    return this.queries.execute(new GetProgress(id, caller));
  }

  @Get('tournaments/:id/results.csv')
  @Route({ access: 'player', queue: 'download', summary: 'The standings, for a spreadsheet', answer: z.string() })
  @ApiProduces('text/csv')
  async results(
    @From() { playerId }: Caller,
    @TournamentId() id: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string> {
    const view = await this.queries.execute(new GetTournament(id, playerId));
    const name = `bluffhouse-tournament-${view.createdAt.slice(0, 10)}-${id.slice(0, 8)}.csv`;
    reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}"`);
    return resultsFileOf(view);
  }

  @Get('admin/tournaments')
  @Route({ access: 'moderator', summary: 'Search all tournaments', answer: staffTournamentListSchema })
  search(@Query({ schema: tournamentSearchSchema }) search: TournamentSearch): Promise<StaffTournamentList> {
    return this.queries.execute(new SearchTournaments(search));
  }

  @Get('admin/tournaments/:id/audit')
  @Route({
    access: 'moderator',
    limit: 'replay',
    summary: "Check a tournament's seating and results against its games",
    answer: tournamentAuditSchema,
  })
  audit(@TournamentId() id: string): Promise<TournamentAudit> {
    return this.queries.execute(new AuditTournament(id));
  }

  @Post('admin/tournaments/:id/end')
  @Route({ access: 'moderator', summary: 'Cancel a tournament, and call off its games' })
  end(
    @From() { playerId }: Caller,
    @TournamentId() id: string,
    @Body({ schema: endTournamentSchema }) body: EndTournamentRequest,
  ): Promise<void> {
    return this.commands.execute(new EndTournament(playerId, id, body));
  }
}
