import type { Odds } from '@bluffhouse/contracts';
import type { Draw, RecordedMove, ReplayHooks } from '@bluffhouse/engine';
import { describeBid } from './bids.js';
import type { DiceEvent } from './events.js';
import type { LiarsDiceTypes } from './game.js';
import { chanceBidHolds, chanceSpotOn } from './odds.js';
import { firstOpener, rollHands } from './rolls.js';
import type { DiceMove } from './schemas.js';
import { describe } from './sentences.js';
import { standingBid, type State } from './state.js';
import { view } from './view.js';

function odds(before: State, { type, data }: DiceEvent): Odds | null {
  if (type !== 'BidPlaced' && type !== 'BluffCalled' && type !== 'SpotOnCalled') return null;
  const bid = standingBid(before);
  const hand = before.hands[data.seat] ?? [];
  const position = {
    options: before.options,
    you: data.seat,
    state: { dice: [...before.dice], hand, toAct: data.seat, bid },
  };
  const holding = `holding ${hand.toSorted().join(', ')}`;
  if (type === 'BidPlaced') {
    return { chance: chanceBidHolds(position, data), of: `of at least ${describeBid(data)}, ${holding}` };
  }
  if (!bid) return null;
  return type === 'BluffCalled'
    ? { chance: 1 - chanceBidHolds(position, bid), of: `of fewer than ${describeBid(bid)}, ${holding}` }
    : { chance: chanceSpotOn(position, bid), of: `of exactly ${describeBid(bid)}, ${holding}` };
}

function moveOf({ turn }: State, { type, data }: DiceEvent): RecordedMove<DiceMove> | null {
  if (type === 'BluffCalled') return { move: { type: 'CallBluff', turn } };
  if (type === 'SpotOnCalled') return { move: { type: 'CallSpotOn', turn } };
  if (type !== 'BidPlaced') return null;
  return { move: { type: 'PlaceBid', turn, quantity: data.quantity, face: data.face, stake: data.stake || undefined } };
}

/** The round and the hands' sizes come from the state: a skipped number would be a free re-roll. */
function redraw({ round: last, dice, inherited }: State, { type, data }: DiceEvent, draw: Draw): DiceEvent | null {
  if (type !== 'DiceRolled') return null;
  const round = last + 1;
  const opener = round === 1 ? firstOpener(draw, dice.length, inherited.goldCup) : data.opener;
  return { type, data: { round, opener, hands: rollHands(draw, round, dice) } };
}

export const replay: ReplayHooks<LiarsDiceTypes> = {
  describe,
  odds,
  viewAll: (state, readText, ranks) => ({ ...view(state, { seat: null, readText }, ranks), hands: [...state.hands] }),
  // The seed is published at the end, and gives every hand.
  secretsEndWithGame: true,
  isReveal: ({ type }) => type === 'RoundSettled',
  untimelyCodes: ['not-your-turn'],
  moveOf,
  redraw,
};
