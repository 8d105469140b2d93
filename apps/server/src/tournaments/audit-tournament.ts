import { findGame } from '@bluffhouse/catalog';
import type { TournamentAudit } from '@bluffhouse/contracts';
import { NO_STREAM } from '@bluffhouse/event-store';
import { differenceAt, replayTournament } from '@bluffhouse/tournament';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { GameLog } from '../tables/game-log.js';
import { tournamentNotFound, Tournaments } from './tournaments.js';

export class AuditTournament extends Query<TournamentAudit> {
  constructor(readonly tournamentId: string) {
    super();
  }
}

/** Reads from the store and never from memory, one game at a time. */
@QueryHandler(AuditTournament)
export class AuditTournamentHandler implements IQueryHandler<AuditTournament> {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly log: GameLog,
  ) {}

  async execute({ tournamentId }: AuditTournament): Promise<TournamentAudit> {
    const tournament = replayTournament(await this.tournaments.read(tournamentId, NO_STREAM));
    if (!tournament) throw tournamentNotFound();
    const tables = tournament.rounds.slice(0, tournament.opened).flat();
    const differences: TournamentAudit['differences'] = [];
    for (const table of tables) {
      const what = differenceAt(tournament, table, await this.log.read(table.gameId, NO_STREAM), findGame);
      if (what) differences.push({ gameId: table.gameId, what });
    }
    return { verdict: differences.length > 0 ? 'differs' : 'agrees', games: tables.length, differences };
  }
}
