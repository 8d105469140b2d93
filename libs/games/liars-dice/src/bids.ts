import { againstRules } from '@bluffhouse/contracts';
import { sum } from '@bluffhouse/engine';
import { FACES } from './dice.js';
import type { CountingRules } from './options.js';
import type { Claim, StateView } from './schemas.js';

/** The part of a view that bids and odds depend on. A whole view of a started game fits. */
export interface Position {
  readonly options: CountingRules;
  readonly state: Pick<StateView, 'dice' | 'hand' | 'toAct' | 'bid'>;
  readonly you: number | null;
}

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Such as "one 2" or "four 5s". */
export const describeBid = ({ quantity, face }: Claim): string =>
  `${NUMBER_WORDS[quantity] ?? quantity} ${face}${quantity === 1 ? '' : 's'}`;

export const maxQuantity = (dice: readonly number[], { doubles }: CountingRules): number =>
  sum(dice) * (doubles ? 2 : 1);

/** The least quantity of `face` that raises `standing`. It may be more than the table allows. */
export function leastQuantity(standing: Claim | null, face: number): number {
  if (!standing) return 1;
  return face > standing.face ? standing.quantity : standing.quantity + 1;
}

/** Every bid open to whoever is on turn, lowest first. */
export function legalBids({ options, state }: Omit<Position, 'you'>): Claim[] {
  if (state.toAct === null) return [];
  const bids: Claim[] = [];
  const top = maxQuantity(state.dice, options);
  for (let quantity = state.bid?.quantity ?? 1; quantity <= top; quantity++) {
    for (const face of FACES) if (quantity >= leastQuantity(state.bid, face)) bids.push({ quantity, face });
  }
  return bids;
}

export function requireLegalBid(
  bid: Claim,
  standing: Claim | null,
  dice: readonly number[],
  rules: CountingRules,
): void {
  const top = maxQuantity(dice, rules);
  const refuse = (detail: string): Error => againstRules('illegal-bid', detail);
  if (bid.quantity <= top && bid.quantity >= leastQuantity(standing, bid.face)) return;
  if (standing && FACES.every((face) => leastQuantity(standing, face) > top)) {
    throw refuse(`Nothing is higher than ${describeBid(standing)}. Call bluff or spot on.`);
  }
  if (standing && bid.quantity <= top) {
    throw refuse(
      `A bid of ${describeBid(bid)} does not beat ${describeBid(standing)}. Bid more dice, or as many of a higher face.`,
    );
  }
  throw refuse(`With ${sum(dice)} dice in play, a bid can name at most ${top}.`);
}
