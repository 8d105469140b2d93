import { findGame } from '@bluffhouse/catalog';
import type { NewTournamentRequest } from '@bluffhouse/contracts';
import { createTournament, type Tournament } from '@bluffhouse/tournament';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { asActor } from '../http/auth/caller.js';
import { requireFreeOf } from '../http/auth/in-force.js';
import { idOfRequest } from '../platform/ids.js';
import { Resources } from '../platform/resources.js';
import { Codes } from '../tables/codes.js';
import { contextOf, sourceOf } from '../tables/context.js';
import { LongOptions } from '../tables/long-options.js';
import { TextQuota } from '../texts/text-quota.js';
import { Texts } from '../texts/texts.js';
import { Tournaments } from './tournaments.js';

export class CreateTournament extends Command<Tournament> {
  constructor(
    readonly directorId: string,
    readonly request: NewTournamentRequest,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly resources: Resources,
    private readonly tournaments: Tournaments,
    private readonly codes: Codes,
    private readonly texts: Texts,
    private readonly quota: TextQuota,
    private readonly longOptions: LongOptions,
  ) {}

  async execute({ directorId, request }: CreateTournament): Promise<Tournament> {
    const source = sourceOf(asActor({ playerId: directorId }), request.id);
    const tournamentId = idOfRequest(directorId, `tournament ${source.commandId}`);
    const existing = await this.tournaments.load(tournamentId);
    if (existing) return existing.tournament;
    // A listed name reaches everyone, as chat would.
    if (request.settings?.visibility === 'public') await requireFreeOf(this.resources.database, directorId, 'mute');

    const wanted = { ...request, tournamentId, directorId, game: findGame(request.game) };
    // A dry run, so that bad options use up no code.
    const dry = await this.longOptions.decide(
      request.options,
      () => contextOf(source),
      (context) => createTournament({ ...wanted, code: '' }, context),
    );
    await this.quota.spend(directorId, dry.texts);
    const code = await this.codes.reserve(tournamentId, true);
    // The options are taken from the dry run, which leaves only the name to be given an id: the one that it had there.
    const { options, nameId } = dry.tournament.plan;
    const context = { ...contextOf(source), resolveOptions: () => options, newId: () => nameId };
    const decided = createTournament({ ...wanted, code }, context);
    await this.texts.keep(dry.texts, { gameId: tournamentId, authorId: directorId });
    return (await this.tournaments.append(null, decided)) ? decided.tournament : this.tournaments.current(tournamentId);
  }
}
