import type { Upcasters } from '@bluffhouse/engine';
import type { Reveal, RoundBid } from './schemas.js';

export interface RevealedBid extends RoundBid {
  /** Whether a call of bluff would have failed. */
  held: boolean;
  /** The most that the bidder's own hand counted towards it. */
  inHand: number;
}

interface DiceEventData {
  /** What the table's previous game left behind. `lastBefore` was its sole last, if it was a game of Snyd. */
  CupsHandedOut: { goldCup: number | null; buysTheRound: number[]; lastBefore: number | null };
  DiceRolled: { round: number; opener: number; hands: number[][] };
  BidPlaced: RoundBid & { stake: number };
  BluffCalled: { seat: number; auto: boolean };
  SpotOnCalled: { seat: number };
  RoundSettled: Reveal & { bids: RevealedBid[] };
}

export type DiceEventType = keyof DiceEventData;
export type DiceEvent<Type extends DiceEventType = DiceEventType> = {
  [Each in Type]: { readonly type: Each; readonly data: Readonly<DiceEventData[Each]> };
}[Type];

/** What a viewer gets of `DiceRolled`. Every other event is public as it stands. */
export interface DiceRolledView {
  readonly round: number;
  readonly opener: number;
  readonly dice: number[];
  readonly hand: number[];
}

export const UPCASTERS: Upcasters = {
  CupsHandedOut: [],
  DiceRolled: [],
  BidPlaced: [],
  BluffCalled: [],
  SpotOnCalled: [],
  RoundSettled: [],
} satisfies Record<DiceEventType, unknown>;
