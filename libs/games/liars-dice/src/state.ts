import type { Progress } from '@bluffhouse/engine';
import { nextSeat, seatsWithDice, STARTING_DICE, DWELL_SECONDS } from './dice.js';
import type { DiceEvent } from './events.js';
import type { Options } from './options.js';
import { EMPTY_RECORD, recordsAfter } from './records.js';
import type { Bid, RoundBid, SeatRecord } from './schemas.js';
import { penaltiesAfter } from './variations/penalty.js';
import { balancesAfter } from './variations/stakes.js';

type Settlement = DiceEvent<'RoundSettled'>['data'];

export interface State {
  readonly options: Options;
  readonly turn: number;
  readonly round: number;
  readonly dice: readonly number[];
  /** The game's only secret. Empty between rounds. */
  readonly hands: readonly number[][];
  readonly toAct: number | null;
  readonly bids: readonly RoundBid[];
  readonly stake: number;
  /** By seat: the round in which the last die went. */
  readonly outInRound: readonly (number | null)[];
  readonly barrel: number;
  readonly balances: readonly number[];
  readonly penalties: readonly number[];
  readonly records: readonly SeatRecord[];
  readonly inherited: DiceEvent<'CupsHandedOut'>['data'];
  readonly lastSettlement: Settlement | null;
  /** Whether the clock made the bid of `lastSettlement`. */
  readonly lastBidWasAuto: boolean;
  readonly over: boolean;
}

export function initialState(options: Options, seatCount: number): State {
  const bySeat = <T>(value: T): T[] => new Array<T>(seatCount).fill(value);
  return {
    options,
    turn: 0,
    round: 0,
    dice: bySeat(STARTING_DICE),
    hands: [],
    toAct: null,
    bids: [],
    stake: 0,
    outInRound: bySeat(null),
    barrel: 0,
    balances: bySeat(0),
    penalties: bySeat(0),
    records: bySeat(EMPTY_RECORD),
    inherited: { goldCup: null, buysTheRound: [], lastBefore: null },
    lastSettlement: null,
    lastBidWasAuto: false,
    over: false,
  };
}

export function standingBid({ bids }: State): Bid | null {
  const last = bids.at(-1);
  return last ? { seat: last.seat, quantity: last.quantity, face: last.face } : null;
}

export const diceAfter = (dice: readonly number[], gaveUp: readonly number[]): number[] =>
  dice.map((count, seat) => (gaveUp.includes(seat) ? count - 1 : count));

export const endsGame = ({ round, options }: State, diceLeft: readonly number[]): boolean =>
  round === options.roundLimit || seatsWithDice(diceLeft).length < 2;

function afterSettlement(state: State, settlement: Settlement): State {
  const dice = diceAfter(state.dice, settlement.gaveUp);
  return {
    ...state,
    dice,
    hands: [],
    toAct: null,
    bids: [],
    stake: 0,
    outInRound: state.outInRound.map((round, seat) => (settlement.out.includes(seat) ? settlement.round : round)),
    barrel: state.barrel + settlement.gaveUp.length,
    balances: balancesAfter(state.balances, settlement.payment),
    penalties: penaltiesAfter(state.penalties, settlement.penalized),
    records: recordsAfter(state.records, settlement),
    lastSettlement: settlement,
    lastBidWasAuto: state.bids.at(-1)?.auto ?? false,
    over: endsGame(state, dice),
  };
}

export function evolve(state: State, { type, data }: DiceEvent): State {
  switch (type) {
    case 'CupsHandedOut':
      return { ...state, inherited: data };
    case 'DiceRolled': {
      const { round, hands, opener } = data;
      return { ...state, turn: state.turn + 1, round, hands, dice: hands.map((hand) => hand.length), toAct: opener };
    }
    case 'BidPlaced': {
      const { seat, quantity, face, auto, stake } = data;
      return {
        ...state,
        turn: state.turn + 1,
        toAct: nextSeat(state.dice, seat),
        bids: [...state.bids, { seat, quantity, face, auto }],
        stake: state.stake + stake,
      };
    }
    case 'BluffCalled':
    case 'SpotOnCalled':
      return { ...state, toAct: null };
    case 'RoundSettled':
      return afterSettlement(state, data);
  }
}

export const progress = ({ turn, round, toAct, options, bids, lastSettlement, over }: State): Progress => ({
  turn,
  round,
  waitingFor: toAct === null ? [] : [toAct],
  seconds: options.turnSeconds,
  dwellSeconds: lastSettlement && bids.length === 0 ? DWELL_SECONDS : 0,
  over,
});

/** Whoever still has dice outlasted all who are out. Snyd turns the order round. */
export function scores({ dice, outInRound, round, options }: State): number[] {
  const lasted = dice.map((count, seat) => outInRound[seat] ?? round + count);
  return options.snyd ? lasted.map((score) => -score) : lasted;
}
