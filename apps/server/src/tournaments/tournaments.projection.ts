import type { ListedTournament, TournamentGame, Transaction } from '@bluffhouse/db';
import type { LogEvent, StreamEvent } from '@bluffhouse/event-store';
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
import { tournamentIdOf } from '../platform/tournament-streams.js';
import { put, rowsOf } from '../projections/bulk.js';
import { BadEvent, type Projection } from '../projections/projection.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { asRecorded, gameIdOf } from '../tables/game-log.js';
import { fileNews } from './tournament-news.js';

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

function fold(tournament: Tournament | null, stored: StreamEvent): Tournament {
  try {
    return evolveTournament(tournament, asRecorded(stored));
  } catch (error) {
    throw new BadEvent(stored, error);
  }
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

export function tournamentsProjection(resources: Resources): Projection {
  const staffLog = new StaffLog(resources);

  /** Folds a stream as far as the batch goes, and files the batch's own events on the way. */
  async function follow(transaction: Transaction, first: LogEvent, last: LogEvent): Promise<void> {
    let before: Tournament | null = null;
    for (const stored of (await resources.store.readStream(first.stream)).slice(0, last.revision + 1)) {
      const recorded = asRecorded(stored);
      const after = fold(before, stored);
      if (before && stored.revision >= first.revision) {
        const change = {
          id: stored.id,
          event: readTournamentEvent(recorded),
          metadata: recorded.metadata,
          before,
          after,
        };
        await fileNews(transaction, change, staffLog);
      }
      before = after;
    }
    if (before) await list(transaction, before);
  }

  return {
    name: TOURNAMENTS_PROJECTION,
    version: 1,

    clear: (transaction) => transaction.$executeRaw`
      truncate read.tournaments, read.tournament_players, read.tournament_games`,

    async apply(transaction, events) {
      await followGames(transaction, events);
      const spans = new Map<string, [first: LogEvent, last: LogEvent]>();
      for (const event of events.filter(tournamentIdOf)) {
        spans.set(event.stream, [spans.get(event.stream)?.[0] ?? event, event]);
      }
      for (const [first, last] of spans.values()) await follow(transaction, first, last);
    },
  };
}
