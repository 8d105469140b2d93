import { randomBytes } from 'node:crypto';
import { forbidden, Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { hash, verify } from '@node-rs/argon2';
import { Turns } from '../platform/turns.js';

/** For argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };
export const MAX_WAITING = 100;

const busy = (): Refusal => new Refusal(429, 'sign-in-busy', 'Many people are signing in. Try again in a moment.', 2);

/** One password can be typed as different code points on different keyboards. */
const normalize = (password: string): string => password.normalize('NFKC');

/** Not a 401, which would tell a client that its session has ended. */
export const wrongPassword = (field: string): Refusal =>
  forbidden('wrong-password', 'That is not your current password.').atField(field);

export const generatePassword = (): string => randomBytes(12).toString('hex');

/** Hashes one password at a time, so that a flood of sign-ins takes one core at most and play goes on. */
@Injectable()
export class Passwords {
  private readonly turns = new Turns({
    atOnce: 1,
    eachAtOnce: 1,
    waiting: { each: MAX_WAITING, inAll: MAX_WAITING, refusal: busy },
  });

  hash(password: string): Promise<string> {
    return this.inTurn(() => hash(normalize(password), COST));
  }

  /** Without a hash it does the same work, so that the time taken does not tell whether an account exists. */
  async matches(password: string, passwordHash: string | null | undefined): Promise<boolean> {
    if (passwordHash) return this.inTurn(() => verify(passwordHash, normalize(password)));
    await this.hash(password);
    return false;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    return this.turns.run('all', work);
  }
}
