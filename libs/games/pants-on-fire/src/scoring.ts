import { sum } from '@bluffhouse/engine';
import { STORIES_PER_TURN } from './limits.js';

export interface Ballot {
  readonly votes: readonly boolean[];
  /** Null in basic scoring, where a correct vote takes one chip and a wrong one costs nothing. */
  readonly bets: readonly number[] | null;
}

export interface Holdings {
  /** By seat. */
  readonly chips: readonly number[];
  /** Null if it is endless. */
  readonly supply: number | null;
}

export const MOVEMENT_REASONS = ['wrong-bets', 'returned', 'correct-votes', 'all-three', 'goof', 'goof-bonus'] as const;
export type MovementReason = (typeof MOVEMENT_REASONS)[number];

/** Chips that change hands. `from` and `to` are seats, or null for the supply. */
export interface Movement {
  readonly reason: MovementReason;
  readonly from: number | null;
  readonly to: number | null;
  readonly amount: number;
}

export interface TurnToSettle {
  readonly storyteller: number;
  readonly marks: readonly boolean[];
  /** By seat; null for the storyteller and for anyone who cast none. */
  readonly ballots: readonly (Ballot | null)[];
}

export interface Settlement extends Holdings {
  readonly goof: boolean;
  /** In the order that they happen. */
  readonly movements: readonly Movement[];
}

/** Three of a kind: a goof if they are marks, and a ballot that takes nothing if they are votes. */
export const allAlike = (choices: readonly boolean[]): boolean => choices.every((each) => each === choices[0]);

export function applyMovements({ chips, supply }: Holdings, movements: readonly Movement[]): Holdings {
  const gainOf = (holder: number | null): number =>
    sum(movements.map(({ from, to, amount }) => (to === holder ? amount : 0) - (from === holder ? amount : 0)));
  return {
    chips: chips.map((held, seat) => held + gainOf(seat)),
    supply: supply === null ? null : supply + gainOf(null),
  };
}

function wrongBets({ storyteller, marks, ballots }: TurnToSettle, { chips }: Holdings): Movement[] {
  return ballots.flatMap((ballot, seat): Movement[] => {
    if (!ballot?.bets) return [];
    const owed = sum(ballot.bets.filter((_, story) => ballot.votes[story] !== marks[story]));
    return [{ reason: 'wrong-bets', from: seat, to: storyteller, amount: Math.min(owed, chips[seat] ?? 0) }];
  });
}

function takingsOf({ votes, bets }: Ballot, seat: number, marks: readonly boolean[]): Movement[] {
  const take = (reason: MovementReason, amount: number): Movement => ({ reason, from: null, to: seat, amount });
  const won = allAlike(votes)
    ? []
    : votes.flatMap((vote, story) => (vote === marks[story] ? [bets?.[story] ?? 1] : []));
  const takings = [take('correct-votes', sum(won))];
  if (won.length === STORIES_PER_TURN) takings.push(take('all-three', 1));
  if (allAlike(marks)) {
    takings.push(take('goof', 1));
    if (won.length + 1 === STORIES_PER_TURN) takings.push(take('goof-bonus', 1));
  }
  return takings;
}

/** The smallest equal return that lets the supply pay `needed`; whoever holds less returns all they have. */
function returns({ chips, supply }: Holdings, needed: number): Movement[] {
  if (supply === null) return [];
  const most = Math.max(...chips);
  let each = 0;
  while (each < most && supply + sum(chips.map((held) => Math.min(held, each))) < needed) each++;
  return chips.map((held, seat) => ({ reason: 'returned', from: seat, to: null, amount: Math.min(held, each) }));
}

/** All of the scoring. It depends on nothing else, so a turn can be scored again with other marks or holdings. */
export function settleTurn(turn: TurnToSettle, before: Holdings): Settlement {
  const paid = wrongBets(turn, before);
  const takings = turn.ballots.flatMap((ballot, seat) => (ballot ? takingsOf(ballot, seat, turn.marks) : []));
  const returned = returns(applyMovements(before, paid), sum(takings.map(({ amount }) => amount)));
  const movements = [...paid, ...returned, ...takings].filter(({ amount }) => amount > 0);
  return { goof: allAlike(turn.marks), movements, ...applyMovements(before, movements) };
}
