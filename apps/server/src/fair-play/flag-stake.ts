import type { Stake } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import type { ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import type { FoundFlag } from './find-flag.js';
import { pairIdOf } from './shared-hands/pair-evidence.js';

/** One of the flag's games in which this member of staff had a seat. */
async function ownGameIn(database: Transaction, found: FoundFlag, staffId: string): Promise<string | undefined> {
  if (found.kind === 'thrown-games') {
    return found.games.find(({ seats }) => seats.some(({ playerId }) => playerId === staffId))?.gameId;
  }
  const pairId = pairIdOf([staffId, found.flag.playerIds[0] ?? '']);
  const together = await database.fairPlayGame.findMany({ where: { pairId }, select: { gameId: true } });
  const ownIds = new Set(together.map(({ gameId }) => gameId));
  return found.games.find(({ gameId }) => ownIds.has(gameId))?.gameId;
}

/** Staff have a stake if they sat in one of its games, or are playing against one of its players. */
export async function stakeInFlag(
  database: Transaction,
  conflicts: ConflictOfInterest,
  staffId: string,
  found: FoundFlag,
): Promise<Stake | null> {
  return conflicts.overPlayers(staffId, found.flag.playerIds, await ownGameIn(database, found, staffId));
}
