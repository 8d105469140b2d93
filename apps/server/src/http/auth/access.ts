import { forbidden, roleSchema, type Refusal, type Role } from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import type { Settings } from '../../platform/settings.js';
import type { Access } from '../route.js';
import type { Caller } from './caller.js';
import { hasRunOut, refusalFor } from './in-force.js';

export const rankOf = (role: Role): number => roleSchema.options.indexOf(role);

export const notAllowed = (): Refusal => forbidden('not-allowed', 'Your role does not allow that.');
export const guestsClosed = (): Refusal => forbidden('guests-closed', 'You need an account to play here.');
export const signUpClosed = (): Refusal =>
  forbidden('sign-up-closed', 'Sign-up is closed here. Ask whoever runs this site for an account.');

export const needsTotp = ({ role }: Pick<Player, 'role'>, { staffTotp }: Settings): boolean =>
  staffTotp && role !== 'player';

export const hasTotp = async ({ authenticator }: Transaction, playerId: string): Promise<boolean> =>
  (await authenticator.count({ where: { playerId, secret: { not: null } } })) > 0;

/** A bot's key is good for play. Its account is its owner's to change. */
export function requirePerson({ isBot }: Caller): void {
  if (isBot) throw forbidden('not-for-bots', 'A bot account cannot do that.');
}

/** Throws a 403 unless the caller has the access. HTTP routes and open sockets both pass through here. */
export function checkAccess(caller: Caller, access: Exclude<Access, 'anyone'>, { guests }: Settings): void {
  if (access === 'session') return;
  if (caller.ban && !hasRunOut(caller.ban)) throw refusalFor('ban', caller.ban);
  if (!caller.registered && !caller.isBot && !guests) throw guestsClosed();
  if (access === 'account') {
    requirePerson(caller);
    if (!caller.registered) throw forbidden('account-needed', 'A guest cannot do that. Make an account first.');
  } else if (rankOf(caller.role) < rankOf(access)) {
    if (!caller.lacksTotp) throw notAllowed();
    throw forbidden('totp-required', 'Staff need a second factor here. Set one up on your account page.');
  }
}
