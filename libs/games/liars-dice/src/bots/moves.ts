import type { BotView } from '@bluffhouse/engine';
import { countOf } from '../count.js';
import type { OptionsView } from '../options.js';
import type { Claim, DiceMove, StateView } from '../schemas.js';

export type SeatView = BotView<OptionsView, StateView>;
export type Bot = (view: SeatView, random: () => number) => DiceMove;

export const provedByHand = ({ state, options }: SeatView, { quantity, face }: Claim): boolean =>
  countOf([state.hand], face, options).most >= quantity;

/** `confidence`, from 0 to 1, sets the stake where the bid may carry one. */
export function bidMove({ turn, options, state }: SeatView, { quantity, face }: Claim, confidence: number): DiceMove {
  const move = { type: 'PlaceBid', turn, quantity, face } as const;
  return state.bid || options.maxStake === null ? move : { ...move, stake: Math.round(confidence * options.maxStake) };
}

/** The item with the highest score; the first of equals. */
export function best<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}
