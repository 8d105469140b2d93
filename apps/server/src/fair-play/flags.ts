import { notFound, type Flag, type FlagStatus, type Refusal } from '@bluffhouse/contracts';
import type { FlagClearing, Player, Transaction } from '@bluffhouse/db';
import { oneIn, type Lookups } from '@bluffhouse/engine';
import { mayActOn } from '../http/auth/authority.js';
import { evidenceOf, gamesOf, type PairGame } from './pair-evidence.js';

export const flagNotFound = (): Refusal => notFound('flag-not-found', 'There is no such flag.');

export interface FlagRow {
  readonly id: string;
  readonly playerIds: string[];
  readonly flaggedAt: Date;
  readonly games: number;
  readonly peak: number;
}

export interface FoundFlag {
  readonly flag: FlagRow;
  readonly status: FlagStatus;
  /** The latest first. */
  readonly clearings: readonly FlagClearing[];
  /** Those that raised it, and any since. For a cleared flag, those that staff saw. */
  readonly games: readonly PairGame[];
}

/** Null if these games raise no flag. */
export function flagFrom(id: string, playerIds: string[], played: readonly PairGame[]): FlagRow | null {
  const { flaggedAt, games, peak } = evidenceOf(played);
  return flaggedAt && { id, playerIds, flaggedAt, games, peak };
}

/** To a member of staff who is one of its players, a flag does not exist. */
export async function findFlag(database: Transaction, id: string, staffId: string): Promise<FoundFlag> {
  const [pair, clearings] = await Promise.all([
    database.fairPlayPair.findUnique({ where: { id } }),
    database.flagClearing.findMany({ where: { flagId: id }, orderBy: { clearedAt: 'desc' } }),
  ]);
  const [latest, previous] = clearings;
  const playerIds = (latest ?? pair)?.playerIds;
  if (!playerIds || playerIds.includes(staffId)) throw flagNotFound();

  const games = await gamesOf(database, id, latest?.clearedAt);
  const flag = flagFrom(id, playerIds, games);
  if (flag) return { flag, status: 'open', clearings, games };
  if (!latest) throw flagNotFound();
  const seen = (await gamesOf(database, id, previous?.clearedAt)).slice(0, latest.games);
  return { flag: { ...latest, id }, status: 'cleared', clearings, games: seen };
}

export async function mayClear(
  database: Transaction,
  staff: Pick<Player, 'id' | 'role'>,
  flag: FlagRow,
): Promise<boolean> {
  const players = await database.player.findMany({ where: { id: { in: flag.playerIds } } });
  return players.every((player) => mayActOn(staff, player));
}

export const viewFlag = (flag: FlagRow, status: FlagStatus, { nameOf }: Lookups): Flag => ({
  id: flag.id,
  kind: 'shared-hands',
  status,
  playerIds: flag.playerIds,
  players: flag.playerIds.map((playerId) => ({ playerId, name: nameOf(playerId) })),
  flaggedAt: flag.flaggedAt.toISOString(),
  gameCount: flag.games,
  oneIn: oneIn(flag.peak),
});
