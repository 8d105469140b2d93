import { FACES, leastQuantity, maxQuantity, type Claim, type Position } from '@bluffhouse/liars-dice';

/** What the player has touched so far this round. */
export type Wish = Partial<Claim>;

export interface Choice {
  /** Always legal; null when nothing beats the standing bid. */
  readonly bid: Claim | null;
  readonly faces: readonly number[];
  readonly least: number;
  readonly most: number;
}

/** The legal bid nearest to a wish. Left alone, it is the lowest raise on the face that the player holds most of. */
export function choiceOf({ options, state }: Omit<Position, 'you'>, wish: Wish): Choice {
  const most = maxQuantity(state.dice, options);
  const faces = FACES.filter((face) => leastQuantity(state.bid, face) <= most);
  const held = (face: number): number => state.hand.filter((die) => die === face).length;
  const face = faces.find((each) => each === wish.face) ?? faces.toSorted((a, b) => held(b) - held(a) || b - a)[0];
  if (face === undefined) return { bid: null, faces, least: most, most };
  const least = leastQuantity(state.bid, face);
  return { bid: { face, quantity: Math.min(most, Math.max(least, wish.quantity ?? least)) }, faces, least, most };
}
