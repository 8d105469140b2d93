import type { Credentials } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { requireFreeOf } from '../http/auth/in-force.js';
import { newSession } from '../http/auth/tokens.js';

/** The last step of every way into an account. Call it with the player's row locked. */
export async function openSession(transaction: Transaction, playerId: string, device?: string): Promise<Credentials> {
  await requireFreeOf(transaction, playerId, 'ban');
  const { token, row } = newSession(device);
  await transaction.session.create({ data: { ...row, playerId } });
  return { playerId, token };
}
