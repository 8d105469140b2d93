import { againstRules } from '@bluffhouse/contracts';
import { Prisma } from '@bluffhouse/db';

export const FIRST_ADMIN = 'admin';

/** Runs a write that takes a username. The database decides who gets it, so that two at once cannot both. */
export async function claimingUsername<T>(username: string, write: () => Promise<T>): Promise<T> {
  const taken = againstRules('username-taken', 'That username is taken. Try another.').atField('username');
  if (username === FIRST_ADMIN) throw taken;
  try {
    return await write();
  } catch (error) {
    throw error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002' ? taken : error;
  }
}
