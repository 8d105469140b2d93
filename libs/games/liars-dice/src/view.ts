import type { Viewpoint } from '@bluffhouse/engine';
import type { DiceEvent, DiceRolledView } from './events.js';
import type { Reveal, StateView } from './schemas.js';
import { standingBid, type State } from './state.js';
import { earnedBadges } from './variations/snyd.js';

type RevealView = NonNullable<StateView['lastReveal']>;

/** Nobody changes a view, and the server sends a list faster if it is the same one for every viewer. */
const shared = <Item>(list: readonly Item[]): Item[] => list as Item[];
const reveals = new WeakMap<Reveal, RevealView>();

const ownHand = (hands: readonly number[][], seat: number | null): number[] =>
  seat === null ? [] : (hands[seat] ?? []);

const listReveal = (reveal: Reveal, autoBid: boolean): RevealView => ({
  round: reveal.round,
  hands: reveal.hands,
  bid: reveal.bid,
  call: reveal.call,
  caller: reveal.caller,
  auto: reveal.auto,
  counted: reveal.counted,
  counts: reveal.counts,
  verdict: reveal.verdict,
  loser: reveal.loser,
  gaveUp: reveal.gaveUp,
  out: reveal.out,
  payment: reveal.payment,
  penalized: reveal.penalized,
  autoBid,
});

function viewReveal(settlement: Reveal, autoBid: boolean): RevealView {
  let reveal = reveals.get(settlement);
  if (!reveal) reveals.set(settlement, (reveal = listReveal(settlement, autoBid)));
  return reveal;
}

export function view(state: State, { seat }: Viewpoint, ranks: readonly number[] | null): StateView {
  const { inherited, lastSettlement } = state;
  return {
    dice: shared(state.dice),
    hand: ownHand(state.hands, seat),
    toAct: state.toAct,
    bid: standingBid(state),
    bids: shared(state.bids),
    stake: state.stake,
    balances: shared(state.balances),
    penalties: shared(state.penalties),
    barrel: state.barrel,
    goldCup: inherited.goldCup,
    buysTheRound: ranks ? earnedBadges(state.options.snyd, inherited, ranks) : shared(inherited.buysTheRound),
    records: shared(state.records),
    lastReveal: lastSettlement && viewReveal(lastSettlement, state.lastBidWasAuto),
  };
}

export const secretOf = ({ hands }: State, seat: number): number[] => ownHand(hands, seat);

export function viewEvent({ type, data }: DiceEvent, { seat }: Viewpoint): object {
  switch (type) {
    case 'DiceRolled': {
      const { round, opener, hands } = data;
      const dice = hands.map((hand) => hand.length);
      return { round, opener, dice, hand: ownHand(hands, seat) } satisfies DiceRolledView;
    }
    // A new event must join one of these cases before it compiles, so nothing is public by default.
    case 'CupsHandedOut':
    case 'BidPlaced':
    case 'BluffCalled':
    case 'SpotOnCalled':
    case 'RoundSettled':
      return data;
  }
}
