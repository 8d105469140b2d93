import type { TournamentView, Withdrawal } from '@bluffhouse/contracts';
import { capitalised, plural } from '../lib/words';

type Format = Pick<TournamentView, 'rounds' | 'final' | 'tableSize'>;

/** Within a sentence: "round 2" or "the final". */
export const roundName = ({ rounds }: Pick<Format, 'rounds'>, round: number): string =>
  round > rounds ? 'the final' : `round ${round}`;

/** "Round 2 · Table 5", for a table of the latest round. */
export function tableName(tournament: TournamentView | null, gameId: string): string | undefined {
  const table = tournament?.tables.find((each) => each.gameId === gameId);
  if (!tournament || !table) return undefined;
  return tournament.round > tournament.rounds ? 'The final' : `Round ${tournament.round} · Table ${table.number}`;
}

export function stageOf(tournament: Pick<TournamentView, 'status' | 'round' | 'rounds'>): string {
  const { status, round, rounds } = tournament;
  if (status === 'open') return 'Open for entries';
  if (status === 'break') return `After round ${round} of ${rounds}`;
  if (status === 'playing') return round > rounds ? 'The final' : `Round ${round} of ${rounds}`;
  return capitalised(status);
}

export const formatOf = ({ rounds, final, tableSize }: Format): string =>
  `${plural(rounds, 'round')}${final ? ' and a final' : ''}, ${tableSize === 2 ? 'head to head' : `tables of up to ${tableSize}`}`;

export const WITHDRAWALS: Record<Withdrawal, string> = {
  left: 'Withdrew',
  'no-show': 'No-show',
  director: 'Withdrawn',
  barred: 'Removed',
  gone: 'Withdrawn',
};
