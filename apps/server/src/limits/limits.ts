import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { Counter, refundUnlessMissed, spendAll, type Refund } from './counter.js';
import { RATES, USERNAME_MISSES, type LimitName, type Rate } from './rates.js';
import type { Sender } from './sender.js';

const UNCOUNTED_BYTES = 4 * 1024;

/** The rate limits of this node. Each method throws a 429 past its limit, unless RATE_LIMITS is off. */
@Injectable()
export class Limits {
  private readonly counters = new Map<string, { player?: Counter; network?: Counter }>();
  private readonly usernameFromNetwork = new Counter(RATES['sign-in'], USERNAME_MISSES.perNetwork);
  private readonly usernameInAll = new Counter(RATES['sign-in'], USERNAME_MISSES.inAll);

  constructor(private readonly resources: Resources) {
    if (!resources.settings.rateLimits) return;
    for (const [name, rate] of Object.entries<Rate>(RATES)) {
      const counter = (allowed?: number): Counter | undefined => (allowed ? new Counter(rate, allowed) : undefined);
      this.counters.set(name, { player: counter(rate.perPlayer), network: counter(rate.perNetwork) });
    }
  }

  spend(name: LimitName, { playerId, network }: Sender, amount?: number): Promise<Refund> {
    const counters = this.counters.get(name);
    return spendAll(
      [
        [counters?.player, playerId],
        [counters?.network, network],
      ],
      amount,
    );
  }

  /** For a JSON body or a frame. */
  async spendOnSize(bytes: number, sender: Sender): Promise<void> {
    if (bytes > UNCOUNTED_BYTES) await this.spend('volume', sender, Math.ceil(bytes / 1024));
  }

  /** For a limit that counts only misses. */
  async guess<T>(name: LimitName, sender: Sender, work: () => Promise<T>): Promise<T> {
    return refundUnlessMissed(RATES[name], await this.spend(name, sender), work);
  }

  /** Of all commands, only those that ask for a seat or a place hold a guess. */
  guessIfJoining<T>({ type }: { type: string }, sender: Sender, work: () => Promise<T>): Promise<T> {
    return ['JoinGame', 'RequestSeat', 'EnterTournament'].includes(type) ? this.guess('code', sender, work) : work();
  }

  /**
   * Once a username has had too many misses, only a network that has not missed it may try. So strangers get one guess
   * each, and cannot lock out an owner who knows the password.
   */
  async guessPassword<T>(username: string, { network }: Sender, work: () => Promise<T>): Promise<T> {
    if (!this.resources.settings.rateLimits) return work();
    const pair = `${network} ${username}`;
    const refunds = [await this.usernameFromNetwork.spend(pair)];
    return refundUnlessMissed(
      RATES['sign-in'],
      () => Promise.all(refunds.map((refund) => refund())),
      async () => {
        const isFirstTry = (await this.usernameFromNetwork.used(pair)) <= 1;
        try {
          refunds.push(await this.usernameInAll.spend(username));
        } catch (refusal) {
          if (!isFirstTry) throw refusal;
        }
        return work();
      },
    );
  }
}
