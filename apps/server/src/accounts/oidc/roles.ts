import { forbidden, roleSchema, type Role } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { rankOf } from '../../http/auth/access.js';
import type { Settings } from '../../platform/settings.js';
import type { StaffLog } from '../../staff-log/staff-log.js';

/**
 * Gives a linked player the higher of their own role and the one that the provider claims for them. So the provider
 * takes back only what it gave. Call it in turn. A higher role ends every session but `sessionId`, since
 * the provider has not vouched for the others.
 */
export async function followClaim(
  transaction: Transaction,
  staffLog: StaffLog,
  { id: playerId, role: from }: Player,
  claimed: Role,
  sessionId?: string,
): Promise<void> {
  const identity = await transaction.identity.findUniqueOrThrow({ where: { playerId } });
  const own = roleSchema.parse(identity.ownRole ?? from);
  const to = rankOf(claimed) > rankOf(own) ? claimed : own;
  if (to === from) return;
  await transaction.identity.update({ where: { playerId }, data: { ownRole: to === own ? null : own } });
  await transaction.player.update({ where: { id: playerId }, data: { role: to } });
  if (rankOf(to) > rankOf(roleSchema.parse(from))) {
    await transaction.session.deleteMany({ where: { playerId, ...(sessionId && { id: { not: sessionId } }) } });
  }
  // No member of staff did it, so the entry stands in the account's own name.
  await staffLog.record({ staffId: playerId, playerId, action: 'provider-role', details: { from, to } }, transaction);
}

/** Someone whom the provider has dropped must not keep its role by never going back there. */
export async function requireOwnRole(database: Transaction, playerId: string, { oidc }: Settings): Promise<void> {
  if (!oidc || !(await database.identity.count({ where: { playerId, ownRole: { not: null } } }))) return;
  throw forbidden('provider-only', `Your role comes from ${oidc.name}, so sign in through it.`);
}
