import type { FlagClearing, Transaction } from '@bluffhouse/db';
import type { FlagRow, Reviewed } from '../flags.js';
import { evidenceOf, gamesOf, type PairGame } from './pair-evidence.js';

export interface FoundShared extends Reviewed {
  readonly kind: 'shared-hands';
  /** Those that raised it, and any since. For a cleared flag, those that staff saw. */
  readonly games: readonly PairGame[];
}

const kind = 'shared-hands';

/** Null if these games raise no flag. */
export function sharedFlagFrom(id: string, playerIds: string[], played: readonly PairGame[]): FlagRow | null {
  const { flaggedAt, games, peak } = evidenceOf(played);
  return flaggedAt && { id, kind, playerIds, flaggedAt, games, peak };
}

export async function findShared(
  database: Transaction,
  id: string,
  clearings: readonly FlagClearing[],
): Promise<FoundShared | null> {
  const [latest, previous] = clearings.filter((clearing) => clearing.kind === kind);
  const playerIds = (latest ?? (await database.fairPlayPair.findUnique({ where: { id } })))?.playerIds;
  if (!playerIds) return null;

  const games = await gamesOf(database, id, latest?.clearedAt);
  const flag = sharedFlagFrom(id, playerIds, games);
  if (flag) return { kind, flag, status: 'open', clearings, games };
  if (!latest) return null;
  const seen = (await gamesOf(database, id, previous?.clearedAt)).slice(0, latest.games);
  return { kind, flag: { ...latest, id, kind }, status: 'cleared', clearings, games: seen };
}
