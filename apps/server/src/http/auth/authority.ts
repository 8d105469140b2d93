import { againstRules, forbidden, notFound, type Refusal } from '@bluffhouse/contracts';
import type { Database, Player, Transaction } from '@bluffhouse/db';
import { notAllowed } from './access.js';
import { inForce } from './in-force.js';

export const playerNotFound = (): Refusal => notFound('player-not-found', 'There is no such player.');

/** Changes of power take turns on all nodes, so that two at once cannot each count on what the other removes. */
export function inTurn<T>(database: Database, work: (transaction: Transaction) => Promise<T>): Promise<T> {
  return database.$transaction(async (transaction) => {
    await transaction.$executeRaw`select pg_advisory_xact_lock(hashtextextended('bluffhouse moderation', 0))`;
    return work(transaction);
  });
}

/** A member of staff as they are now, or null if they have lost the role or are banned. */
export const findStaff = (database: Transaction, id: string): Promise<Player | null> =>
  database.player.findFirst({ where: { id, role: { not: 'player' }, sanctions: { none: inForce('ban') } } });

/** The route has checked the role already, but another request may have taken it away since. */
export function asStaff<T>(
  database: Database,
  staffId: string,
  work: (transaction: Transaction, staff: Player) => Promise<T>,
): Promise<T> {
  return inTurn(database, async (transaction) => {
    const staff = await findStaff(transaction, staffId);
    if (!staff) throw notAllowed();
    return work(transaction, staff);
  });
}

/** Holds off other changes to the player, and their erasure, until the transaction ends. */
export async function lockPlayer(transaction: Transaction, id: string): Promise<Player> {
  await transaction.$executeRaw`select 1 from core.players where id = ${id}::uuid for no key update`;
  const player = await transaction.player.findUnique({ where: { id } });
  if (!player) throw playerNotFound();
  return player;
}

type Ranked = Pick<Player, 'id' | 'role'>;

export const mayActOn = (staff: Ranked, player: Ranked): boolean =>
  staff.id !== player.id && (staff.role === 'admin' || player.role === 'player');

export const staffProtected = (): Refusal => forbidden('staff-protected', 'Only an admin can act on staff.');

/** Locks a player on whom this member of staff may act. */
export async function lockSubject(transaction: Transaction, staff: Player, playerId: string): Promise<Player> {
  const player = await lockPlayer(transaction, playerId);
  if (mayActOn(staff, player)) return player;
  throw staff.id === playerId ? forbidden('not-on-yourself', 'You cannot do that to yourself.') : staffProtected();
}

/** Call it, in turn, before a player is demoted, banned or erased. A banned admin is no help, so does not count. */
export async function requireAnotherAdmin(transaction: Transaction, { id, role }: Player): Promise<void> {
  if (role !== 'admin') return;
  const where = { role, id: { not: id }, sanctions: { none: inForce('ban') } };
  if (await transaction.player.count({ where })) return;
  throw againstRules('last-admin', 'The house needs an admin. Make someone else an admin first.');
}
