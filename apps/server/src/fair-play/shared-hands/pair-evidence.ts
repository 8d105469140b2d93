import type { FairPlayGame, Transaction } from '@bluffhouse/db';
import { EMPTY_TALLY, FLAG_STRENGTH, tallyGame, type Side, type Tally } from '@bluffhouse/engine';
import { v5 } from 'uuid';

export const pairIdOf = (playerIds: readonly string[]): string =>
  v5(`shared-hands ${playerIds.toSorted().join(' ')}`, v5.URL);

export type PairGame = Omit<FairPlayGame, 'sides'> & { readonly sides: readonly Side[] };

export interface Evidence extends Tally {
  /** The end of the game at which it first reached the threshold. */
  readonly flaggedAt: Date | null;
}

export const NO_EVIDENCE: Evidence = { ...EMPTY_TALLY, flaggedAt: null };

export function withGame(before: Evidence, { sides, discount, endedAt }: PairGame): Evidence {
  const tally = tallyGame(before, sides, discount);
  return { ...tally, flaggedAt: before.flaggedAt ?? (tally.peak >= FLAG_STRENGTH ? endedAt : null) };
}

export const evidenceOf = (games: readonly PairGame[]): Evidence => games.reduce(withGame, NO_EVIDENCE);

export const asPairGames = (rows: readonly FairPlayGame[]): PairGame[] => rows as unknown as PairGame[];

/** A pair's games in the order of their ends. With `after`, only those that began after it. */
export async function gamesOf(database: Transaction, pairId: string, after: Date | undefined): Promise<PairGame[]> {
  const where = { pairId, startedAt: { gt: after } };
  return asPairGames(await database.fairPlayGame.findMany({ where, orderBy: { number: 'asc' } }));
}
