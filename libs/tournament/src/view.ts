import type { TournamentRounds, TournamentStatus, TournamentTable, TournamentView } from '@bluffhouse/contracts';
import { seatNames, type Game, type Lookups } from '@bluffhouse/engine';
import { pointsAt } from './points.js';
import { standingsOf } from './standings.js';
import { entrantOf, takesEntries, type Tournament } from './tournament.js';

/** A round is shown only once its tables are open, so that every `gameId` in a view leads somewhere. */
export function statusOf({ ending, opened, rounds }: Tournament): TournamentStatus {
  if (ending) return ending.cancelReason ? 'cancelled' : 'finished';
  if (opened === 0) return 'open';
  return rounds[opened - 1]?.some(({ result }) => !result) ? 'playing' : 'break';
}

const viewTables = ({ rounds, plan }: Tournament, round: number): TournamentTable[] =>
  (rounds[round - 1] ?? []).map((table, index) => ({
    gameId: table.gameId,
    number: index + 1,
    playerIds: [...table.playerIds],
    ended: table.result !== null,
    ranks: table.result?.ranks?.slice() ?? null,
    points: round > plan.rounds ? null : pointsAt(table),
  }));

export const viewRounds = (tournament: Tournament): TournamentRounds => ({
  rounds: Array.from({ length: tournament.opened }, (_, index) => ({
    round: index + 1,
    final: index === tournament.plan.rounds,
    tables: viewTables(tournament, index + 1),
  })),
});

export const takesPart = (tournament: Tournament, playerId: string): boolean =>
  tournament.plan.directorId === playerId || entrantOf(tournament, playerId) !== undefined;

function nextRoundAt({ ending, pausedAt, rounds, opened, plan, breakEndsAt, updatedAt }: Tournament): string | null {
  if (ending || pausedAt) return null;
  if (opened < rounds.length) return updatedAt;
  return rounds.length === 0 ? plan.startsAt : breakEndsAt;
}

/** The same for everyone, but for the code, which is left out. */
export function viewTournament(tournament: Tournament, game: Game, { nameOf, readText }: Lookups): TournamentView {
  const { plan, entrants, opened, ending } = tournament;
  const { rounds, tableSize, final, breakSeconds, checkInSeconds, startsAt, settings } = plan;
  // Numbered in the order of entry, so that a second Sam keeps the number as the standings change.
  const names = seatNames(
    entrants.map(({ playerId }) => ({ playerId, bot: null })),
    nameOf,
  );
  const named = new Map(entrants.map(({ playerId }, index) => [playerId, names[index]]));
  return {
    id: plan.tournamentId,
    code: null,
    name: readText(plan.nameId),
    game: plan.game,
    options: { ...game.viewOptions(tournament.rounds.at(-1)?.[0]?.options ?? plan.options, readText) },
    director: { playerId: plan.directorId, name: named.get(plan.directorId) ?? nameOf(plan.directorId) },
    ...{ settings, rounds, tableSize, final, breakSeconds, checkInSeconds, startsAt },
    status: statusOf(tournament),
    revision: tournament.revision,
    round: opened,
    paused: tournament.pausedAt !== null,
    nextRoundAt: nextRoundAt(tournament),
    timeCalledFor: tournament.timeCalledFor,
    entriesOpen: takesEntries(tournament),
    cancelReason: ending?.cancelReason ?? null,
    createdAt: tournament.createdAt,
    endedAt: ending?.at ?? null,
    tables: viewTables(tournament, opened),
    standings: standingsOf(tournament).map((each) => ({ ...each, name: named.get(each.playerId) ?? '' })),
  };
}
