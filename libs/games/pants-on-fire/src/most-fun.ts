import type { PantsOnFireEvent } from './events.js';
import { seatsOf, type State } from './state.js';

function best(seats: readonly number[], scores: readonly number[]): number[] {
  const top = Math.max(...seats.map((seat) => scores[seat] ?? 0));
  return seats.filter((seat) => scores[seat] === top);
}

/** Someone who is away ranks last whatever they hold, so only those present can tie for first. */
const present = (state: State, away: readonly boolean[]): number[] => seatsOf(state).filter((seat) => !away[seat]);

/** The candidates who are still tied for first, now that people may have left or come back. */
export const contenders = (state: State, away: readonly boolean[]): number[] =>
  best(present(state, away), state.chips).filter((seat) => state.mostFun?.candidates.includes(seat));

export function openMostFun(state: State, away: readonly boolean[]): PantsOnFireEvent | null {
  const voters = present(state, away);
  const candidates = best(voters, state.chips);
  // Two players could only vote for each other.
  if (state.mostFun || candidates.length < 2 || voters.length <= 2) return null;
  return { type: 'MostFunVoteOpened', data: { candidates } };
}

export function closeMostFun(state: State, away: readonly boolean[]): PantsOnFireEvent {
  const votes = state.mostFun?.votes ?? [];
  const tally = seatsOf(state).map((seat) => votes.filter((vote) => vote === seat).length);
  const tied = contenders(state, away);
  return { type: 'MostFunDecided', data: { tally, winners: tied.length < 2 ? [] : best(tied, tally) } };
}
