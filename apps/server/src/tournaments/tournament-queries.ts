import { forbidden, type TournamentProgress, type TournamentRounds, type TournamentView } from '@bluffhouse/contracts';
import { progressOf, viewRounds } from '@bluffhouse/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Caller } from '../http/auth/caller.js';
import { Presence } from '../presence/presence.js';
import { Tables } from '../tables/tables.js';
import { TournamentViews } from './tournament-views.js';
import { Tournaments } from './tournaments.js';

export class GetTournament extends Query<TournamentView> {
  constructor(
    readonly tournamentId: string,
    readonly readerId: string,
  ) {
    super();
  }
}

@QueryHandler(GetTournament)
export class GetTournamentHandler implements IQueryHandler<GetTournament> {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly views: TournamentViews,
  ) {}

  async execute({ tournamentId, readerId }: GetTournament): Promise<TournamentView> {
    return this.views.of(await this.tournaments.current(tournamentId), readerId);
  }
}

export class ListRounds extends Query<TournamentRounds> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

@QueryHandler(ListRounds)
export class ListRoundsHandler implements IQueryHandler<ListRounds> {
  constructor(private readonly tournaments: Tournaments) {}

  async execute({ tournamentId }: ListRounds): Promise<TournamentRounds> {
    return viewRounds(await this.tournaments.current(tournamentId));
  }
}

export class GetProgress extends Query<TournamentProgress> {
  constructor(
    readonly tournamentId: string,
    readonly caller: Caller,
  ) {
    super();
  }
}

@QueryHandler(GetProgress)
export class GetProgressHandler implements IQueryHandler<GetProgress> {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly tables: Tables,
    private readonly presence: Presence,
  ) {}

  async execute({ tournamentId, caller }: GetProgress): Promise<TournamentProgress> {
    const { plan, rounds, opened } = await this.tournaments.current(tournamentId);
    if (caller.playerId !== plan.directorId && caller.role === 'player') {
      throw forbidden('not-director', "Only the director can see every table's progress.");
    }
    const tables = (rounds[opened - 1] ?? []).map(async ({ gameId }, index) => {
      // A game in memory follows the log, and this is asked for again and again.
      const table = this.tables.peek(gameId) ?? (await this.tables.current(gameId));
      return progressOf(table, index + 1, this.presence.connected(gameId));
    });
    return { round: opened, tables: await Promise.all(tables) };
  }
}
