import type { ListedTournament, TournamentGame, Transaction } from '@bluffhouse/db';
import type { LogEvent } from '@bluffhouse/event-store';
import {
  evolveTournament,
  nextStep,
  readTournamentEvent,
  standingsOf,
  statusOf,
  winnersOf,
  type Tournament,
} from '@bluffhouse/tournament';
import type { Resources } from '../platform/resources.js';
import { tournamentIdOf, tournamentStreamOf } from '../platform/tournament-streams.js';
import { put, rowsOf } from '../projections/bulk.js';
import { BadEvent, type Projection } from '../projections/projection.js';
import { asRecorded, gameIdOf } from '../tables/game-log.js';

export const TOURNAMENTS_PROJECTION = 'tournaments';

const MAY_CHANGE_A_RESULT = new Set(['GameFinished', 'GameClosed', 'RulingMade']);

const dateOf = (time: string | number | null | undefined): Date | null => (time ? new Date(time) : null);

function listed(tournament: Tournament): ListedTournament {
  const { tournamentId: id, code, nameId, game, directorId, settings, rounds, tableSize, final } = tournament.plan;
  return {
    ...{ id, code, nameId, game, directorId, ...settings, rounds, tableSize, final },
    status: statusOf(tournament),
    round: tournament.opened,
    players: tournament.entrants.length,
    winnerIds: winnersOf(tournament),
    startsAt: dateOf(tournament.plan.startsAt),
    createdAt: new Date(tournament.createdAt),
    endedAt: dateOf(tournament.ending?.at),
    dueAt: dateOf(nextStep(tournament)?.at),
  };
}

async function list(transaction: Transaction, tournament: Tournament): Promise<void> {
  const { tournamentId } = tournament.plan;
  const players = standingsOf(tournament).map(({ playerId, rank, points, withdrawn }) => {
    return { tournamentId, playerId, rank, points, withdrawn: withdrawn !== null };
  });
  await put(transaction, 'tournaments', [listed(tournament)], { key: ['id'], change: 'replace' });
  await transaction.tournamentPlayer.deleteMany({ where: { tournamentId } });
  await put(transaction, 'tournament_players', players);
}

/** Notes how far each game's result has got, and how far its tournament has taken it in. */
async function followGames(transaction: Transaction, events: readonly LogEvent[]): Promise<void> {
  const seated: TournamentGame[] = [];
  const reached: Omit<TournamentGame, 'tournamentId'>[] = [];
  for (const stored of events) {
    const id = MAY_CHANGE_A_RESULT.has(stored.type) && gameIdOf(stored);
    if (id) reached.push({ id, resultRevision: stored.revision, scoredRevision: -1 });
    const tournamentId = tournamentIdOf(stored);
    if (!tournamentId) continue;
    const { type, data } = readTournamentEvent(asRecorded(stored));
    if (type === 'TableScored') reached.push({ id: data.gameId, resultRevision: -1, scoredRevision: data.asOf });
    if (type !== 'RoundSeated') continue;
    for (const { gameId } of data.tables)
      seated.push({ id: gameId, tournamentId, resultRevision: -1, scoredRevision: -1 });
  }
  await put(transaction, 'tournament_games', seated);
  if (reached.length === 0) return;
  await transaction.$executeRaw`
    update read.tournament_games game
    set result_revision = greatest(result_revision, result), scored_revision = greatest(scored_revision, scored)
    from (
      select id, max(result_revision) as result, max(scored_revision) as scored
      from ${rowsOf('tournament_games', reached)} group by id
    ) reached where game.id = reached.id`;
}

export function tournamentsProjection({ store }: Pick<Resources, 'store'>): Projection {
  /** The tournament after each of its events from revision `from` to `to`. */
  async function foldsOf(tournamentId: string, to: number): Promise<Tournament | null> {
    let tournament: Tournament | null = null;
    for (const stored of (await store.readStream(tournamentStreamOf(tournamentId))).slice(0, to + 1)) {
      try {
        tournament = evolveTournament(tournament, asRecorded(stored));
      } catch (error) {
        throw new BadEvent(stored, error);
      }
    }
    return tournament;
  }

  return {
    name: TOURNAMENTS_PROJECTION,
    version: 1,

    clear: (transaction) => transaction.$executeRaw`
      truncate read.tournaments, read.tournament_players, read.tournament_games`,

    async apply(transaction, events) {
      await followGames(transaction, events);
      const reached = new Map<string, number>();
      for (const event of events) {
        const tournamentId = tournamentIdOf(event);
        if (tournamentId) reached.set(tournamentId, event.revision);
      }
      for (const [tournamentId, revision] of reached) {
        const tournament = await foldsOf(tournamentId, revision);
        if (tournament) await list(transaction, tournament);
      }
    },
  };
}
