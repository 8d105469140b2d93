import { Refusal } from '@bluffhouse/contracts';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Rate } from './rates.js';

export type Refund = () => Promise<unknown>;

function waitInWords(seconds: number): string {
  const [count, unit] = seconds > 90 ? [Math.ceil(seconds / 60), 'minute'] : [seconds, 'second'];
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}

export function tooMany(what: string, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  return new Refusal(429, 'rate-limited', `Too many ${what}. Try again in ${waitInWords(seconds)}.`, seconds);
}

/** Counts uses by key, in a window that opens with a key's first use. */
export class Counter {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly rate: Rate,
    private readonly allowed: number,
  ) {
    this.limiter = new RateLimiterMemory({ points: allowed, duration: rate.seconds });
  }

  /** Counts a use, or throws a 429. A refused use does not count, and never lengthens the wait. */
  async spend(key: string, amount = 1): Promise<Refund> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key, amount);
    const windowEnd = Date.now() + msBeforeNext;
    const refund = async (): Promise<unknown> => Date.now() < windowEnd && this.limiter.reward(key, amount);
    if (consumedPoints <= this.allowed) return refund;
    await refund();
    throw tooMany(this.rate.what, msBeforeNext);
  }

  async used(key: string): Promise<number> {
    const count = await this.limiter.get(key);
    return count && count.msBeforeNext > 0 ? count.consumedPoints : 0;
  }
}

export type Charge = readonly [counter: Counter | undefined, key: string | undefined];

/** Spends from each counter in turn, or from none. */
export async function spendAll(charges: readonly Charge[], amount?: number): Promise<Refund> {
  const refunds: Refund[] = [];
  const refundAll = (): Promise<unknown> => Promise.all(refunds.map((refund) => refund()));
  try {
    for (const [counter, key] of charges)
      if (counter && key !== undefined) refunds.push(await counter.spend(key, amount));
    return refundAll;
  } catch (refusal) {
    await refundAll();
    throw refusal;
  }
}

/** Runs a guess that has been paid for, so that guesses sent all at once cannot slip past, and refunds all but a miss. */
export async function refundUnlessMissed<T>({ misses }: Rate, refund: Refund, guess: () => Promise<T>): Promise<T> {
  let missed = false;
  try {
    return await guess();
  } catch (error) {
    missed = error instanceof Refusal && misses !== undefined && misses.includes(error.code);
    throw error;
  } finally {
    if (!missed) await refund();
  }
}
