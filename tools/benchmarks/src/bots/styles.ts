// Scripted stand-ins for the ways people play, to see that the bots are not fitted to one opponent.
import { chanceBidHolds, type Claim, FACES, leastQuantity, maxQuantity } from '@bluffhouse/liars-dice';
import type { DiceView, Player } from './match.js';

type Odds = (view: DiceView, bid: Claim) => number;
type Doubts = (view: DiceView, standing: Claim, raise: Claim) => boolean;
/** `mood` is drawn once for the whole move. */
type Likes = (view: DiceView, bid: Claim, mood: number, random: () => number) => number;

/** A player who calls bluff when `doubts` says so, and otherwise makes the least raise that `likes` scores highest. */
const style =
  ({ doubts, likes }: { doubts: Doubts; likes: Likes }): Player =>
  (view, random) => {
    const { turn, state, options } = view;
    const raises = FACES.map((face) => ({ quantity: leastQuantity(state.bid, face), face })).filter(
      ({ quantity }) => quantity <= maxQuantity(state.dice, options),
    );
    const mood = random();
    const [raise] = raises
      .map((bid) => ({ bid, score: likes(view, bid, mood, random) + random() * 1e-6 }))
      .sort((a, b) => b.score - a.score);
    if (!raise || (state.bid && doubts(view, state.bid, raise.bid))) return { type: 'CallBluff', turn };
    return { type: 'PlaceBid', turn, ...raise.bid };
  };

/** The odds for someone who takes the standing bid to promise one more die of its face than chance would. */
function trustingOdds(view: DiceView, bid: Claim): number {
  const plain = chanceBidHolds(view, bid);
  if (plain === 0 || bid.face !== view.state.bid?.face) return plain;
  return chanceBidHolds(view, { ...bid, quantity: bid.quantity - 1 });
}

const byOdds =
  (odds: Odds): Doubts =>
  (view, standing, raise) =>
    1 - odds(view, standing) > odds(view, raise);
const below =
  (chance: number): Doubts =>
  (view, standing) =>
    chanceBidHolds(view, standing) < chance;
const bluffing =
  (rate: number, odds: Odds): Likes =>
  (view, bid, mood, random) =>
    mood < rate ? random() - bid.quantity : odds(view, bid);

export const STYLES = {
  'always makes the safest raise': style({ doubts: byOdds(chanceBidHolds), likes: chanceBidHolds }),
  'calls any bid below even odds': style({ doubts: below(0.5), likes: chanceBidHolds }),
  'calls only bids below 1 in 5': style({ doubts: below(0.2), likes: chanceBidHolds }),
  'believes bids': style({ doubts: byOdds(trustingOdds), likes: trustingOdds }),
  'believes bids, bluffs 1 in 4': style({ doubts: byOdds(trustingOdds), likes: bluffing(0.25, trustingOdds) }),
  'bluffs 1 in 2': style({ doubts: below(0.35), likes: bluffing(0.5, chanceBidHolds) }),
  'names faces at random': style({ doubts: below(0.35), likes: bluffing(1, chanceBidHolds) }),
};
