import { randomUUID } from 'node:crypto';
import type { EndTournamentRequest } from '@bluffhouse/contracts';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { sourceOf } from '../tables/context.js';
import { Texts } from '../texts/texts.js';
import { RunTournamentCommand } from './run-tournament-command.js';
import { TournamentManager } from './tournament-manager.js';
import { Tournaments } from './tournaments.js';

/** Staff cancel a tournament. The projection carries that to the staff log. */
export class EndTournament extends Command<void> {
  constructor(
    readonly staffId: string,
    readonly tournamentId: string,
    readonly request: EndTournamentRequest,
  ) {
    super();
  }
}

@CommandHandler(EndTournament)
export class EndTournamentHandler implements ICommandHandler<EndTournament> {
  constructor(
    private readonly commands: CommandBus,
    private readonly tournaments: Tournaments,
    private readonly manager: TournamentManager,
    private readonly conflicts: ConflictOfInterest,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, tournamentId, request }: EndTournament): Promise<void> {
    const { plan, entrants, ending } = await this.tournaments.current(tournamentId);
    const playerIds = entrants.map(({ playerId }) => playerId);
    admit(await this.conflicts.among(staffId, playerIds));
    const noteId = randomUUID();
    const note = { id: noteId, kind: 'sanction-reason', body: request.reason };
    if (!ending) await this.texts.keep([note], { gameId: null, authorId: staffId });
    const source = sourceOf({ kind: 'staff', playerId: staffId }, request.id);
    const command = new RunTournamentCommand(plan.tournamentId, source, { type: 'EndTournament', noteId });
    await this.manager.follow(await this.commands.execute(command));
  }
}
