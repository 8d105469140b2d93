import { Module } from '@nestjs/common';
import { FairPlayModule } from '../fair-play/fair-play.module.js';
import { ModerationModule } from '../moderation/moderation.module.js';
import { TablesModule } from '../tables/tables.module.js';
import { AuditTournamentHandler } from './audit-tournament.js';
import { CreateTournamentHandler } from './create-tournament.js';
import { EndTournamentHandler } from './end-tournament.js';
import { ListTournamentsHandler, SearchTournamentsHandler } from './list-tournaments.js';
import { RunTournamentCommandHandler } from './run-tournament-command.js';
import { SeatingFactFinder } from './seating-facts.js';
import { TournamentDepartures } from './tournament-departures.js';
import { TournamentFeed } from './tournament-feed.js';
import { TournamentManager } from './tournament-manager.js';
import { GetProgressHandler, GetTournamentHandler, ListRoundsHandler } from './tournament-queries.js';
import { TournamentSteps } from './tournament-steps.js';
import { TournamentViews } from './tournament-views.js';
import { TournamentsController } from './tournaments.controller.js';
import { Tournaments } from './tournaments.js';

@Module({
  imports: [TablesModule, FairPlayModule, ModerationModule],
  controllers: [TournamentsController],
  providers: [
    ...[Tournaments, TournamentViews, TournamentFeed, TournamentSteps, TournamentManager, SeatingFactFinder],
    ...[
      CreateTournamentHandler,
      RunTournamentCommandHandler,
      EndTournamentHandler,
      TournamentDepartures,
      AuditTournamentHandler,
    ],
    ...[GetTournamentHandler, ListRoundsHandler, GetProgressHandler, ListTournamentsHandler, SearchTournamentsHandler],
  ],
  exports: [Tournaments, TournamentManager],
})
export class TournamentsModule {}
