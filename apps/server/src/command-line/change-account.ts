import { randomUUID } from 'node:crypto';
import { parseInput, signUpRequestSchema } from '@bluffhouse/contracts';
import type { Transaction } from '@bluffhouse/db';
import { Passwords } from '../accounts/passwords.js';
import { openStorage } from '../app/storage.js';
import { notifyNodes } from '../cluster/topics.js';
import { hasTotp } from '../http/auth/access.js';
import { inTurn } from '../http/auth/authority.js';
import { restraintOf } from '../http/auth/in-force.js';
import { createLogger } from '../platform/logger.js';
import { OperatorError } from '../platform/operator-error.js';
import { logFailure } from '../platform/problems.js';
import type { ServerSettings } from '../platform/settings.js';
import { StaffLog } from '../staff-log/staff-log.js';

export interface AccountRequest {
  readonly action: 'create' | 'reset-password';
  readonly username: string;
  /** Called once the username is known to suit the action. */
  readonly askPassword: () => Promise<string>;
}

export interface ChangedAccount {
  readonly username: string;
  readonly isBanned: boolean;
  readonly hadTotp: boolean;
}

const STAFF_LOG_ACTIONS = { create: 'command-line-admin', 'reset-password': 'command-line-password' };

/** The id of the account to change, or a new one for the account to create. */
async function idFor(database: Transaction, action: AccountRequest['action'], username: string): Promise<string> {
  const found = await database.player.findUnique({ where: { username }, select: { id: true } });
  if (action === 'create') {
    if (!found) return randomUUID();
    throw new OperatorError(`The username "${username}" is taken. Choose another, or use "admin reset-password".`);
  }
  if (found) return found.id;
  const admins = await database.player.findMany({ where: { role: 'admin' }, orderBy: { username: 'asc' }, take: 20 });
  const names = admins.map((admin) => admin.username).join(', ');
  throw new OperatorError(
    `No account has the username "${username}". ${names ? `Admins: ${names}.` : 'There is no admin.'}`,
  );
}

/** Creates an admin, or sets any account's password, for someone who has the database and so needs no sign-in. */
export async function changeAccount(settings: ServerSettings, request: AccountRequest): Promise<ChangedAccount> {
  const { action, askPassword } = request;
  const { username } = parseInput(signUpRequestSchema.pick({ username: true }), { username: request.username });
  const resources = await openStorage(settings, createLogger('error'));
  const { database, logger, close } = resources;
  try {
    await idFor(database, action, username);
    const { password } = parseInput(signUpRequestSchema, { username, password: await askPassword() });
    const passwordHash = await new Passwords().hash(password);
    const { playerId, hadTotp } = await inTurn(database, async (transaction) => {
      const id = await idFor(transaction, action, username);
      const create = { id, name: username, username, passwordHash, role: 'admin' };
      if (action === 'create') await transaction.player.create({ data: create });
      else await transaction.player.update({ where: { id }, data: { passwordHash } });
      await transaction.session.deleteMany({ where: { playerId: id } });
      await transaction.passwordReset.deleteMany({ where: { playerId: id } });
      const hadTotp = await hasTotp(transaction, id);
      await transaction.authenticator.deleteMany({ where: { playerId: id } });
      await transaction.recoveryCode.deleteMany({ where: { playerId: id } });
      // No member of staff did it, so the entry stands in the account's own name.
      await new StaffLog(resources).record(
        { staffId: id, playerId: id, action: STAFF_LOG_ACTIONS[action] },
        transaction,
      );
      return { playerId: id, hadTotp };
    });
    // What `Sessions.forget` sends, so that every running node ends the account's sockets at once.
    await notifyNodes(database, randomUUID(), 'player', [playerId]).catch((error: unknown) =>
      logFailure(logger, 'The running servers could not be told', error),
    );
    return { username, hadTotp, isBanned: Boolean(await restraintOf(database, playerId, 'ban')) };
  } finally {
    await close();
  }
}
