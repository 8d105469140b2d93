import type { Draw } from '@bluffhouse/engine';
import { countOf, countReasons, possibleCounts } from './count.js';
import { FACES, nextSeat } from './dice.js';
import type { DiceEvent, RevealedBid } from './events.js';
import { rollHands } from './rolls.js';
import type { Bid, Reveal } from './schemas.js';
import { diceAfter, endsGame, standingBid, type State } from './state.js';
import { penalizedSeat } from './variations/penalty.js';
import { allButLoser } from './variations/snyd.js';
import { paymentFor } from './variations/stakes.js';

type Ending = Pick<Reveal, 'call' | 'caller' | 'auto'>;

function judge({ call, caller }: Ending, bid: Bid | null, counts: number[]): Pick<Reveal, 'verdict' | 'loser'> {
  if (call === 'timeout' || !bid) return { verdict: 'timed-out', loser: caller };
  if (call === 'spot-on') {
    return counts.includes(bid.quantity)
      ? { verdict: 'spot-on', loser: null }
      : { verdict: 'not-spot-on', loser: caller };
  }
  const held = counts.some((count) => count >= bid.quantity);
  return held ? { verdict: 'bid-held', loser: caller } : { verdict: 'bid-failed', loser: bid.seat };
}

function whoGivesUp({ options, dice }: State, loser: number | null): number[] {
  if (loser === null) return [];
  return options.snyd ? allButLoser(dice, loser) : [loser];
}

function revealBids({ bids, hands, options }: State): RevealedBid[] {
  const onTable = FACES.map((face) => countOf(hands, face, options).most);
  return bids.map(({ seat, quantity, face, auto }) => ({
    seat,
    quantity,
    face,
    auto,
    held: (onTable[face - 1] ?? 0) >= quantity,
    inHand: countOf([hands[seat] ?? []], face, options).most,
  }));
}

function reveal(state: State, ending: Ending): DiceEvent<'RoundSettled'>['data'] {
  const { round, hands, options, dice, stake } = state;
  const bid = standingBid(state);
  const counts = bid ? possibleCounts(hands, bid.face, options) : [];
  const { verdict, loser } = judge(ending, bid, counts);
  const gaveUp = whoGivesUp(state, loser);
  return {
    round,
    hands: [...hands],
    bid,
    ...ending,
    counted: hands.map((hand) => (bid ? countReasons(hand, bid.face, options) : hand.map(() => null))),
    counts,
    verdict,
    loser,
    gaveUp,
    out: gaveUp.filter((seat) => dice[seat] === 1),
    payment: bid && ending.call !== 'timeout' ? paymentFor(stake, loser, bid.seat, ending.caller) : null,
    penalized: penalizedSeat(options, loser),
    bids: revealBids(state),
  };
}

/** Shows the hands, settles the round and, unless that ends the game, rolls the next. */
export function settleRound(state: State, ending: Ending, draw: Draw): DiceEvent[] {
  const settled = { type: 'RoundSettled', data: reveal(state, ending) } as const;
  const dice = diceAfter(state.dice, settled.data.gaveUp);
  if (endsGame(state, dice)) return [settled];
  const due = settled.data.loser ?? ending.caller;
  const opener = dice[due] ? due : nextSeat(dice, due);
  const round = state.round + 1;
  return [settled, { type: 'DiceRolled', data: { round, opener, hands: rollHands(draw, round, dice) } }];
}
