import {
  malformed,
  tableSizes,
  MAX_TOURNAMENT_PLAYERS,
  TOURNAMENT_LEAD_DAYS,
  type NewTournamentRequest,
  type TournamentSettings,
} from '@bluffhouse/contracts';
import {
  arrangeTable,
  isoTime,
  requireFitWithoutHost,
  resolverIn,
  textKeeper,
  type CommandContext,
  type Game,
  type KeptText,
} from '@bluffhouse/engine';
import { Decision, type DecidedTournament } from './decision.js';
import type { Plan } from './events.js';
import { openTournament } from './evolve.js';
import { DAY_MS } from './schedule.js';

/** The kind of text that a tournament's name is. */
export const TOURNAMENT_NAME = 'tournament-name';

const DEFAULT_SETTINGS: TournamentSettings = { visibility: 'private', wordFilter: false, accountsOnly: false };
/** Allows for a sender's clock that is behind, and for a form that took a while to fill in. */
const START_SLACK_MS = 5 * 60_000;

export interface NewTournament extends Omit<NewTournamentRequest, 'game'> {
  readonly tournamentId: string;
  readonly code: string;
  readonly directorId: string;
  readonly game: Game;
}

function readStart(startsAt: string | null | undefined, now: number): string | null {
  if (!startsAt) return null;
  const at = Date.parse(startsAt);
  const refuse = (why: string): Error => malformed('bad-start', why).atField('startsAt');
  if (at < now - START_SLACK_MS) throw refuse('That start is in the past.');
  if (at > now + TOURNAMENT_LEAD_DAYS * DAY_MS) throw refuse(`The start must be within ${TOURNAMENT_LEAD_DAYS} days.`);
  return isoTime(at);
}

/** Starts a game at every size of table that could be seated, so that no round can be refused later. */
function requirePlayable(game: Game, options: object, tableSize: number, context: CommandContext): void {
  const fields = Array.from({ length: MAX_TOURNAMENT_PLAYERS - 1 }, (_, index) => index + 2);
  for (const size of new Set(fields.flatMap((players) => tableSizes(players, tableSize)))) {
    if (size < game.minSeats || size > game.maxSeats) {
      const why = `That can give a table of ${size}, and ${game.title} is for ${game.minSeats} to ${game.maxSeats}.`;
      throw malformed('bad-table-size', why).atField('tableSize');
    }
    const players = Array.from({ length: size }, (_, seat) => ({ playerId: String(seat), entropy: '' }));
    const arrangement = { tournamentId: null, directorId: null, directorPlays: false, awaited: [], checkInSeconds: 0 };
    const settings = { rated: false, wordFilter: false };
    arrangeTable({ gameId: '', code: '', seed: '00', game, options, settings, players, arrangement }, context);
  }
}

export function createTournament(
  request: NewTournament,
  context: CommandContext,
): DecidedTournament & { readonly texts: readonly KeptText[] } {
  const { tournamentId, code, directorId, game, rounds, tableSize, final, breakSeconds, checkInSeconds } = request;
  const texts: KeptText[] = [];
  const keepText = textKeeper(texts, context.newId);
  const options = resolverIn(context)(game, game.defaultOptions, request.options, keepText);
  requireFitWithoutHost(game, options);
  requirePlayable(game, options, tableSize, context);
  const plan: Plan = {
    ...{ tournamentId, code, directorId, nameId: keepText(TOURNAMENT_NAME, request.name), game: game.id, options },
    settings: { ...DEFAULT_SETTINGS, ...request.settings },
    ...{ rounds, tableSize, final, breakSeconds, checkInSeconds, startsAt: readStart(request.startsAt, context.now) },
  };
  const created = { type: 'TournamentCreated', data: plan } as const;
  const decision = new Decision(openTournament(plan, isoTime(context.now)), context, [created]);
  return { ...decision.conclude('CreateTournament'), texts };
}
