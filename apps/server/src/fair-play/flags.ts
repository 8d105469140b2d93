import { notFound, type Flag, type FlagStatus, type Refusal } from '@bluffhouse/contracts';
import { Prisma, type FlagClearing, type Player, type Transaction } from '@bluffhouse/db';
import { oneIn, type Lookups } from '@bluffhouse/engine';
import { mayActOn } from '../http/auth/authority.js';

export const MOST_TELLING = 6;

export const LATEST_CLEARINGS = Prisma.sql`
  select * from core.flag_clearings clearing where not exists
    (select from core.flag_clearings where flag_id = clearing.flag_id and cleared_at > clearing.cleared_at)`;

export const flagNotFound = (): Refusal => notFound('flag-not-found', 'There is no such flag.');

export interface FlagRow {
  readonly id: string;
  readonly kind: Flag['kind'];
  readonly playerIds: string[];
  readonly flaggedAt: Date;
  readonly games: number;
  /** How strong the evidence has been, on the scale of its kind. */
  readonly peak: number;
}

/** A flag of any kind, with what staff have made of it. */
export interface Reviewed {
  readonly flag: FlagRow;
  readonly status: FlagStatus;
  /** The latest first. */
  readonly clearings: readonly FlagClearing[];
}

export async function mayClear(
  database: Transaction,
  staff: Pick<Player, 'id' | 'role'>,
  flag: FlagRow,
): Promise<boolean> {
  const players = await database.player.findMany({ where: { id: { in: flag.playerIds } } });
  return players.every((player) => mayActOn(staff, player));
}

export const viewAnyFlag = (flag: FlagRow, status: FlagStatus, { nameOf }: Lookups): Omit<Flag, 'kind'> => ({
  id: flag.id,
  status,
  playerIds: flag.playerIds,
  players: flag.playerIds.map((playerId) => ({ playerId, name: nameOf(playerId) })),
  flaggedAt: flag.flaggedAt.toISOString(),
  gameCount: flag.games,
});

export const viewFlag = (flag: FlagRow, status: FlagStatus, lookups: Lookups): Flag => ({
  ...viewAnyFlag(flag, status, lookups),
  ...(flag.kind === 'shared-hands' ? { kind: flag.kind, oneIn: oneIn(flag.peak) } : { kind: flag.kind }),
});
