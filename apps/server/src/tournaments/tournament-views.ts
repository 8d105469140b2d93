import { findGame } from '@bluffhouse/catalog';
import type { TournamentView } from '@bluffhouse/contracts';
import type { Lookups } from '@bluffhouse/engine';
import { takesPart, viewTournament, type Tournament } from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import type { Reading } from '../texts/lookups.js';
import { forReader, Texts, type ForAll } from '../texts/texts.js';

const isPublic = ({ plan }: Tournament): boolean => plan.settings.visibility === 'public';

/** As with a game, one that is public and over does not name those who have hidden their page to a stranger. */
const readingFor = (tournament: Tournament, isInside: boolean): Reading => ({
  wordFilter: tournament.plan.settings.wordFilter,
  isStranger: !isInside && isPublic(tournament) && tournament.ending !== null,
});

const viewer =
  (tournament: Tournament, isInside: boolean) =>
  (lookups: Lookups): TournamentView => ({
    ...viewTournament(tournament, findGame(tournament.plan.game), lookups),
    code: isInside || isPublic(tournament) ? tournament.plan.code : null,
  });

/** Serves a tournament with its names joined in. */
@Injectable()
export class TournamentViews {
  constructor(private readonly texts: Texts) {}

  of(tournament: Tournament, readerId: string): Promise<TournamentView> {
    const isInside = takesPart(tournament, readerId);
    return this.texts.join({ ...readingFor(tournament, isInside), readerId }, viewer(tournament, isInside));
  }

  /** Gives what writes each watcher's message. A large field's is long, so those who read the same share one. */
  async messagesOf(tournament: Tournament): Promise<(readerId: string) => string> {
    const viewsFor = (isInside: boolean): Promise<ForAll<TournamentView>> =>
      this.texts.joinForAll(readingFor(tournament, isInside), viewer(tournament, isInside));
    const [inside, outside] = [await viewsFor(true), await viewsFor(false)];
    const written = new Map<TournamentView, string>();
    return (readerId) => {
      const view = forReader(takesPart(tournament, readerId) ? inside : outside, readerId);
      const message = written.get(view) ?? JSON.stringify({ type: 'tournament', tournament: view });
      written.set(view, message);
      return message;
    };
  }
}
