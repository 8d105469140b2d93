// Scripted stand-ins for the ways people play, to see that the bots are not fitted to one opponent.
import { chanceBidHolds, FACES, leastQuantity, maxQuantity } from '@bluffhouse/liars-dice';

/** A player who calls bluff when `doubts` says so, and otherwise makes the least raise that `likes` scores highest. */
const style =
  ({ doubts, likes }) =>
  (view, random) => {
    const { turn, state, options } = view;
    const raises = FACES.map((face) => ({ quantity: leastQuantity(state.bid, face), face })).filter(
      ({ quantity }) => quantity <= maxQuantity(state.dice, options),
    );
    const mood = random();
    const [raise] = raises
      .map((bid) => ({ bid, score: likes(view, bid, mood, random) + random() * 1e-6 }))
      .sort((a, b) => b.score - a.score);
    if (!raise || (state.bid && doubts(view, raise.bid))) return { type: 'CallBluff', turn };
    return { type: 'PlaceBid', turn, ...raise.bid };
  };

/** The odds for someone who takes the standing bid to promise one more die of its face than chance would. */
function trustingOdds(view, bid) {
  const plain = chanceBidHolds(view, bid);
  if (plain === 0 || bid.face !== view.state.bid?.face) return plain;
  return chanceBidHolds(view, { ...bid, quantity: bid.quantity - 1 });
}

const byOdds = (odds) => (view, raise) => 1 - odds(view, view.state.bid) > odds(view, raise);
const below = (chance) => (view) => chanceBidHolds(view, view.state.bid) < chance;
const bluffing = (rate, odds) => (view, bid, mood, random) => (mood < rate ? random() - bid.quantity : odds(view, bid));

export const STYLES = {
  'always makes the safest raise': style({ doubts: byOdds(chanceBidHolds), likes: chanceBidHolds }),
  'calls any bid below even odds': style({ doubts: below(0.5), likes: chanceBidHolds }),
  'calls only bids below 1 in 5': style({ doubts: below(0.2), likes: chanceBidHolds }),
  'believes bids': style({ doubts: byOdds(trustingOdds), likes: trustingOdds }),
  'believes bids, bluffs 1 in 4': style({ doubts: byOdds(trustingOdds), likes: bluffing(0.25, trustingOdds) }),
  'bluffs 1 in 2': style({ doubts: below(0.35), likes: bluffing(0.5, chanceBidHolds) }),
  'names faces at random': style({ doubts: below(0.35), likes: bluffing(1, chanceBidHolds) }),
};
