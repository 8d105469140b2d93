import { againstRules } from '@bluffhouse/contracts';
import { Prisma, type Database, type Transaction } from '@bluffhouse/db';
import { isUsernameBanned } from '../links/ban-reach.js';

export const FIRST_ADMIN = 'admin';

/** Runs a write that takes a username. The database decides who gets it, so that two at once cannot both. */
export async function claimingUsername<T>(
  database: Database,
  username: string,
  write: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  const taken = againstRules('username-taken', 'That username is taken. Try another.').atField('username');
  if (username === FIRST_ADMIN) throw taken;
  try {
    return await database.$transaction(async (transaction) => {
      const written = await write(transaction);
      // Afterwards, so that the erasure which freed the username is sure to be seen.
      if (await isUsernameBanned(transaction, username)) throw taken;
      return written;
    });
  } catch (error) {
    throw error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002' ? taken : error;
  }
}
