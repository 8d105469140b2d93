import { forbidden, roleSchema, type Refusal, type Role } from '@bluffhouse/contracts';
import type { Settings } from '../../platform/settings.js';
import type { Access } from '../route.js';
import type { Caller } from './caller.js';
import { hasRunOut, refusalFor } from './in-force.js';

const rankOf = (role: Role): number => roleSchema.options.indexOf(role);

export const notAllowed = (): Refusal => forbidden('not-allowed', 'Your role does not allow that.');
export const guestsClosed = (): Refusal => forbidden('guests-closed', 'You need an account to play here.');
export const signUpClosed = (): Refusal =>
  forbidden('sign-up-closed', 'Sign-up is closed here. Ask whoever runs this site for an account.');

/** Throws a 403 unless the caller has the access. HTTP routes and open sockets both pass through here. */
export function checkAccess(caller: Caller, access: Exclude<Access, 'anyone'>, { guests }: Settings): void {
  if (access === 'session') return;
  if (caller.ban && !hasRunOut(caller.ban)) throw refusalFor('ban', caller.ban);
  if (!caller.registered && !guests) throw guestsClosed();
  if (access === 'account') {
    if (!caller.registered) throw forbidden('account-needed', 'A guest cannot do that. Make an account first.');
  } else if (rankOf(caller.role) < rankOf(access)) {
    throw notAllowed();
  }
}
