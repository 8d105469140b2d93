import type { TournamentStanding } from '@bluffhouse/contracts';
import { sum } from '@bluffhouse/engine';
import { pointsAt } from './points.js';
import type { Tournament } from './tournament.js';

export type Standing = Omit<TournamentStanding, 'name'>;

interface Tally {
  readonly byRound: (number | null)[];
  /** One for each meeting in a game that has ended. */
  readonly met: string[];
  points: number;
  firsts: number;
}

function talliesOf({ entrants, rounds, plan }: Tournament): Map<string, Tally> {
  const scored = rounds.slice(0, plan.rounds);
  const blank = (): Tally => ({ byRound: scored.map(() => null), met: [], points: 0, firsts: 0 });
  const tallies = new Map(entrants.map(({ playerId }) => [playerId, blank()]));
  for (const [round, tables] of scored.entries()) {
    for (const table of tables) {
      for (const [seat, points] of (pointsAt(table) ?? []).entries()) {
        const tally = tallies.get(table.playerIds[seat] ?? '');
        if (!tally) throw new Error(`Game ${table.gameId} seats someone who never entered.`);
        tally.byRound[round] = points;
        tally.points += points;
        tally.firsts += Number(table.result?.ranks?.[seat] === 1);
        tally.met.push(...table.playerIds.toSpliced(seat, 1));
      }
    }
  }
  return tallies;
}

type Unranked = Omit<Standing, 'rank'>;

/** Below every rank that a final can give. */
const NO_FINAL = Number.MAX_SAFE_INTEGER;

function compare(a: Unranked, b: Unranked): number {
  if (a.forfeited !== b.forfeited) return a.forfeited ? 1 : -1;
  if (a.finalRank !== null || b.finalRank !== null) return (a.finalRank ?? NO_FINAL) - (b.finalRank ?? NO_FINAL);
  return b.points - a.points || b.tablemateMean - a.tablemateMean || b.firsts - a.firsts;
}

/** The best first, and equals in the order of entry. */
export function standingsOf(tournament: Tournament): Standing[] {
  const { entrants, rounds, plan, directorForfeited } = tournament;
  const tallies = talliesOf(tournament);
  const final = rounds[plan.rounds]?.[0];
  const sorted = entrants
    .map(({ playerId, withdrawn }): Unranked => {
      const { points = 0, firsts = 0, byRound = [], met = [] } = tallies.get(playerId) ?? {};
      return {
        playerId,
        points,
        tablemateMean: sum(met.map((other) => tallies.get(other)?.points ?? 0)) / (met.length || 1),
        firsts,
        byRound,
        finalRank: final?.result?.ranks?.[final.playerIds.indexOf(playerId)] ?? null,
        withdrawn,
        forfeited: directorForfeited && playerId === plan.directorId,
      };
    })
    .sort(compare);
  let rank = 1;
  return sorted.map((each, index) => {
    const ahead = sorted[index - 1];
    if (ahead && compare(ahead, each) !== 0) rank = index + 1;
    return { ...each, rank, tablemateMean: Math.round(100 * each.tablemateMean) / 100 };
  });
}

/** Those who share first place. Nobody until it has finished. */
export function winnersOf(tournament: Tournament): string[] {
  if (tournament.ending?.cancelReason !== null) return [];
  return standingsOf(tournament).flatMap(({ playerId, rank }) => (rank === 1 ? [playerId] : []));
}
