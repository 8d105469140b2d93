import type { Transaction } from '@bluffhouse/db';
import { flagNotFound } from './flags.js';
import { findShared, type FoundShared } from './shared-hands/find-shared.js';
import { findThrown, type FoundThrown } from './thrown-games/find-thrown.js';

export type FoundFlag = FoundShared | FoundThrown;

/** To a member of staff who is one of its players, a flag does not exist. */
export async function findFlag(database: Transaction, id: string, staffId: string): Promise<FoundFlag> {
  const clearings = await database.flagClearing.findMany({ where: { flagId: id }, orderBy: { clearedAt: 'desc' } });
  const found = (await findShared(database, id, clearings)) ?? (await findThrown(database, id, clearings));
  if (!found || found.flag.playerIds.includes(staffId)) throw flagNotFound();
  return found;
}
