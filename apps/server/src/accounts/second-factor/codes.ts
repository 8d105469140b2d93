import { forbidden, SECOND_FACTOR_NEEDED, tidyCode, type Refusal } from '@bluffhouse/contracts';
import type { Database, Transaction } from '@bluffhouse/db';
import { TOTP } from 'otpauth';
import { tooMany } from '../../limits/counter.js';
import { spendRecoveryCode } from './recovery-codes.js';

const APP_CODE = /^\d{6}$/;
/** From this guess on, each makes the next one wait: a minute at first, then twice as long, and an hour at most. */
export const FREE_GUESSES = 5;
const FIRST_WAIT_MS = 60_000;
const LONGEST_WAIT_MS = 60 * 60_000;

// Neither is a 401, which would tell a client that its session has ended.
const codeNeeded = (): Refusal =>
  forbidden(SECOND_FACTOR_NEEDED, 'Enter the code from your authenticator app, or a recovery code.').atField('code');
export const wrongCode = (): Refusal =>
  forbidden('wrong-second-factor', 'That code is wrong, or was used already. Try the next one.').atField('code');

/** The 30-second step after `lastStep` whose code this is. The app's clock may be one step out. */
export function stepOf(secret: string, code: string, lastStep = 0): number | null {
  const [token, timestamp] = [tidyCode(code), Date.now()];
  if (!APP_CODE.test(token)) return null;
  const totp = new TOTP({ secret });
  const delta = totp.validate({ token, timestamp, window: 1, afterCounter: lastStep });
  return delta === null ? null : totp.counter({ timestamp }) + delta;
}

/** Counted in the database before the guess is looked at, so that no node, restart or burst gets more of them. */
function countGuess(database: Database, playerId: string): Promise<void> {
  return database.$transaction(async ({ authenticator }) => {
    const where = { playerId, secret: { not: null } };
    const [app] = await authenticator.updateManyAndReturn({ where, data: { misses: { increment: 1 } } });
    if (!app) return;
    const leftMs = (app.lockedUntil?.getTime() ?? 0) - Date.now();
    if (leftMs > 0) throw tooMany('wrong codes', leftMs);
    if (app.misses < FREE_GUESSES) return;
    const waitMs = Math.min(FIRST_WAIT_MS * 2 ** (app.misses - FREE_GUESSES), LONGEST_WAIT_MS);
    await authenticator.update({ where: { playerId }, data: { lockedUntil: new Date(Date.now() + waitMs) } });
  });
}

/** Uses up the code, or throws. Call it with the player's row locked, in the transaction that the code allows. */
export type SpendCode = (transaction: Transaction) => Promise<void>;

/** Call it once the first factor is known to be right. A player without an authenticator needs no code. */
export async function offerCode(database: Database, playerId: string, code = ''): Promise<SpendCode> {
  if (APP_CODE.test(tidyCode(code))) await countGuess(database, playerId);
  return async (transaction) => {
    const { authenticator } = transaction;
    const app = await authenticator.findUnique({ where: { playerId } });
    if (!app?.secret) return;
    if (!tidyCode(code)) throw codeNeeded();
    const step = stepOf(app.secret, code, app.lastStep);
    if (step === null && !(await spendRecoveryCode(transaction, playerId, code))) throw wrongCode();
    // Of two requests with one code, only the first finds the earlier step.
    const { count } = await authenticator.updateMany({
      where: { playerId, ...(step !== null && { lastStep: { lt: step } }) },
      data: { lastStep: step ?? undefined, misses: 0, lockedUntil: null },
    });
    if (count === 0) throw wrongCode();
  };
}
