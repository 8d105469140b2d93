import type { TournamentStanding, TournamentTable, TournamentView } from '@bluffhouse/contracts';

type PlayerId = string | undefined;

export const isOver = ({ status }: Pick<TournamentView, 'status'>): boolean =>
  status === 'finished' || status === 'cancelled';

/** The final counts as a round. */
export const lastRoundOf = ({ rounds, final }: TournamentView): number => rounds + Number(final);

export const standingOf = ({ standings }: TournamentView, playerId: PlayerId): TournamentStanding | undefined =>
  standings.find((each) => each.playerId === playerId);

export const isInPlay = (tournament: TournamentView, playerId: PlayerId): boolean =>
  !isOver(tournament) && standingOf(tournament, playerId)?.withdrawn === null;

export const tableOf = ({ tables }: TournamentView, playerId: PlayerId): TournamentTable | undefined =>
  tables.find(({ playerIds }) => playerId !== undefined && playerIds.includes(playerId));

/** The best first, once there are ranks. */
export const seatsByRank = ({
  playerIds,
  ranks,
}: Pick<TournamentTable, 'playerIds' | 'ranks'>): [seat: number, playerId: string][] =>
  [...playerIds.entries()].sort(([one], [other]) => (ranks?.[one] ?? 0) - (ranks?.[other] ?? 0));

/** The table at which this player is wanted now. */
export function dueTableOf(tournament: TournamentView, playerId: PlayerId): TournamentTable | undefined {
  const table = tableOf(tournament, playerId);
  return table && !table.ended && isInPlay(tournament, playerId) ? table : undefined;
}

/** Someone who has withdrawn may still come back for the final. */
export function mayEnter(tournament: TournamentView, playerId: PlayerId): boolean {
  const standing = standingOf(tournament, playerId);
  if (!standing) return tournament.entriesOpen;
  const mayReturn = standing.withdrawn !== null && standing.withdrawn !== 'barred';
  return mayReturn && !isOver(tournament) && tournament.round < lastRoundOf(tournament);
}

/** Whether this player would have a seat in the final as things stand. A lot settles a tie for its last seats. */
export function seatInFinal(tournament: TournamentView, { rank, withdrawn }: TournamentStanding): 'yes' | 'lot' | 'no' {
  const { standings, tableSize } = tournament;
  const ranks = standings.filter((each) => !each.withdrawn).map((each) => each.rank);
  if (withdrawn || ranks.filter((each) => each < rank).length >= tableSize) return 'no';
  return ranks.filter((each) => each <= rank).length <= tableSize ? 'yes' : 'lot';
}

export const isBeforeFinal = ({ status, round, rounds, final }: TournamentView): boolean =>
  final && status === 'break' && round === rounds;

/** Until a game has ended, everyone is level, and a rank would say nothing. */
export const hasScores = ({ round, tables }: TournamentView): boolean => round > 1 || tables.some(({ ended }) => ended);

/** Whether a power that could decide the result would cost the director their place. */
export const wouldForfeit = (tournament: TournamentView): boolean =>
  tournament.round > 0 && standingOf(tournament, tournament.director.playerId)?.forfeited === false;

export function namesOf({ standings }: TournamentView): (playerId: string) => string {
  const names = new Map(standings.map(({ playerId, name }) => [playerId, name]));
  return (playerId) => names.get(playerId) ?? 'A player';
}
