import { findGame } from '@bluffhouse/catalog';
import type { TournamentView } from '@bluffhouse/contracts';
import { mayKnowCode, viewTournament, type Tournament } from '@bluffhouse/tournament';
import { Injectable } from '@nestjs/common';
import { Texts } from '../texts/texts.js';

/** Serves a tournament with its names joined in. */
@Injectable()
export class TournamentViews {
  constructor(private readonly texts: Texts) {}

  async of(tournament: Tournament, readerId: string): Promise<TournamentView> {
    const { plan } = tournament;
    const reading = { wordFilter: plan.settings.wordFilter, readerId };
    const view = await this.texts.join(reading, (lookups) => viewTournament(tournament, findGame(plan.game), lookups));
    return { ...view, code: mayKnowCode(tournament, readerId) ? plan.code : null };
  }

  /** Gives what writes each watcher's message. A large field's is long, so those who read the same share one. */
  async messagesOf(tournament: Tournament): Promise<(readerId: string) => string> {
    const { plan } = tournament;
    const { shared, own } = await this.texts.joinForAll(plan.settings, (lookups) =>
      viewTournament(tournament, findGame(plan.game), lookups),
    );
    const written = new Map<string, string>();
    return (readerId) => {
      const code = mayKnowCode(tournament, readerId) ? plan.code : null;
      const key = own.has(readerId) ? readerId : String(code);
      const message =
        written.get(key) ??
        JSON.stringify({ type: 'tournament', tournament: { ...(own.get(readerId) ?? shared), code } });
      written.set(key, message);
      return message;
    };
  }
}
