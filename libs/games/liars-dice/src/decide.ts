import { againstRules } from '@bluffhouse/contracts';
import type { Draw, PlayContext, StartContext } from '@bluffhouse/engine';
import { requireLegalBid } from './bids.js';
import type { DiceEvent } from './events.js';
import { firstOpener, rollHands } from './rolls.js';
import type { DiceMove } from './schemas.js';
import { settleRound } from './settle.js';
import type { State } from './state.js';
import { inheritedBadges, type Carry } from './variations/snyd.js';
import { requireLegalStake } from './variations/stakes.js';

export function start({ dice }: State, context: StartContext<Carry>): DiceEvent[] {
  const { draw, champion: goldCup } = context;
  const opener = firstOpener(draw, dice.length, goldCup);
  return [
    { type: 'CupsHandedOut', data: { goldCup, ...inheritedBadges(context) } },
    { type: 'DiceRolled', data: { round: 1, opener, hands: rollHands(draw, 1, dice) } },
  ];
}

function placeBid({ bids, dice, options }: State, seat: number, move: DiceMove & { type: 'PlaceBid' }): DiceEvent {
  const { quantity, face, stake } = move;
  requireLegalBid(move, bids.at(-1) ?? null, dice, options);
  if (stake !== undefined) requireLegalStake(stake, options.maxStake, bids.length === 0);
  return { type: 'BidPlaced', data: { seat, quantity, face, auto: false, stake: stake ?? 0 } };
}

const callBluff = (state: State, seat: number, auto: boolean, draw: Draw): DiceEvent[] => [
  { type: 'BluffCalled', data: { seat, auto } },
  ...settleRound(state, { call: 'bluff', caller: seat, auto }, draw),
];

const callSpotOn = (state: State, seat: number, draw: Draw): DiceEvent[] => [
  { type: 'SpotOnCalled', data: { seat } },
  ...settleRound(state, { call: 'spot-on', caller: seat, auto: false }, draw),
];

export function decide(state: State, seat: number, move: DiceMove, { draw }: PlayContext): DiceEvent[] {
  if (seat !== state.toAct) {
    const detail = state.dice[seat] ? 'It is not your turn.' : 'You have no dice left, so you take no more turns.';
    throw againstRules('not-your-turn', detail);
  }
  if (move.type === 'PlaceBid') return [placeBid(state, seat, move)];
  if (state.bids.length === 0) throw againstRules('no-bid', 'There is no bid to call yet. Open the round with a bid.');
  return move.type === 'CallBluff' ? callBluff(state, seat, false, draw) : callSpotOn(state, seat, draw);
}

/** The clock's moves ignore the player's hand, so they betray nothing of it. */
export function timeOut(state: State, { draw }: PlayContext): DiceEvent[] {
  const seat = state.toAct;
  if (seat === null) throw new Error('No move is awaited.');
  if (state.options.onTimeout === 'drop-die') {
    return settleRound(state, { call: 'timeout', caller: seat, auto: true }, draw);
  }
  if (state.bids.length > 0) return callBluff(state, seat, true, draw);
  return [{ type: 'BidPlaced', data: { seat, quantity: 1, face: 2, auto: true, stake: 0 } }];
}
