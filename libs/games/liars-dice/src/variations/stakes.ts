import { againstRules } from '@bluffhouse/contracts';
import type { Reveal } from '../schemas.js';

type Payment = Reveal['payment'];

export function requireLegalStake(stake: number, maxStake: number | null, opening: boolean): void {
  const refuse = (detail: string): Error => againstRules('illegal-stake', detail);
  if (maxStake === null) throw refuse('This table plays without stakes.');
  if (!opening) throw refuse('Only the opening bid of a round may carry a stake.');
  if (stake > maxStake) throw refuse(`The most you can stake at this table is ${maxStake}.`);
}

/** The loser of a call pays the other side of it. */
export function paymentFor(chips: number, loser: number | null, bidder: number, caller: number): Payment {
  if (loser === null || chips === 0) return null;
  return { from: loser, to: loser === caller ? bidder : caller, chips };
}

export function balancesAfter(balances: readonly number[], payment: Payment): readonly number[] {
  if (!payment) return balances;
  const { from, to, chips } = payment;
  return balances.map((balance, seat) => balance + (seat === to ? chips : 0) - (seat === from ? chips : 0));
}
