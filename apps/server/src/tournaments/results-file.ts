import type { TournamentStanding, TournamentView } from '@bluffhouse/contracts';
import { asText, BYTE_ORDER_MARK, lineOf, type Cell } from '../stats/history-files.js';

type Columns = Record<string, (standing: TournamentStanding) => Cell>;

/** Programs rely on these names and places. The rounds come last, since their number varies. */
const COLUMNS: Columns = {
  rank: ({ rank }) => rank,
  name: ({ name }) => asText(name),
  points: ({ points }) => points,
  tablemate_mean: ({ tablemateMean }) => tablemateMean,
  first_places: ({ firsts }) => firsts,
  final_rank: ({ finalRank }) => finalRank,
  withdrawn: ({ withdrawn }) => withdrawn,
  forfeited: ({ forfeited }) => forfeited,
  player_id: ({ playerId }) => playerId,
};

export function resultsFileOf({ standings, rounds }: TournamentView): string {
  const named = { ...COLUMNS };
  for (let round = 1; round <= rounds; round++) named[`round_${round}`] = ({ byRound }) => byRound[round - 1] ?? null;
  const lines = standings.map((standing) => lineOf(Object.values(named).map((cellOf) => cellOf(standing))));
  return `${BYTE_ORDER_MARK}${Object.keys(named).join(',')}\r\n${lines.join('')}`;
}
