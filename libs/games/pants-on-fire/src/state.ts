import type { Progress, TextId } from '@bluffhouse/engine';
import type { Reveal, Story } from './events.js';
import { REVEAL_DWELL_SECONDS, roundsFor } from './limits.js';
import type { Options } from './options.js';
import type { Ballot, Holdings } from './scoring.js';
import { BUILT_IN_DECK, type Topic } from './topics/deck.js';
import type { Pile } from './topics/draw.js';

/** `between` lasts only from one event of an append to the next, so only a replay stops on it. */
export const PHASES = ['writing', 'telling', 'voting', 'most-fun', 'between', 'over'] as const;
export type Phase = (typeof PHASES)[number];

export interface Writing {
  readonly stories: readonly Story[];
  readonly handIns: number;
}

export interface MostFun {
  readonly candidates: readonly number[];
  /** By seat. */
  readonly votes: readonly (number | null)[];
  readonly result: { readonly tally: readonly number[]; readonly winners: readonly number[] } | null;
}

export interface State extends Holdings, Pile {
  readonly options: Options;
  readonly rounds: number;
  readonly firstStoryteller: number;
  readonly phase: Phase;
  readonly turn: number;
  readonly round: number;
  readonly topics: readonly Topic[];
  /** The turn in which the topics last changed. */
  readonly topicsTurn: number;
  /** Whether this round's writing clock has had its second run. */
  readonly writingRestarted: boolean;
  /** By seat, for this round. */
  readonly writings: readonly (Writing | null)[];
  /** The seats whose turn to tell has come this round, the skipped ones too. */
  readonly called: readonly number[];
  readonly skipped: readonly number[];
  readonly storyteller: number | null;
  readonly told: readonly TextId[];
  /** By seat, for the open vote. */
  readonly ballots: readonly (Ballot | null)[];
  readonly reveals: readonly Reveal[];
  readonly mostFun: MostFun | null;
}

export const seatsOf = ({ chips }: Holdings): number[] => chips.map((_, seat) => seat);

export function initialState(options: Options, seatCount: number): State {
  const nobody = Array.from({ length: seatCount }, () => null);
  return {
    options,
    rounds: roundsFor(seatCount, options.rounds),
    firstStoryteller: 0,
    deck: options.deck ?? BUILT_IN_DECK,
    playedBefore: [],
    drawn: [],
    chips: nobody.map(() => 0),
    supply: null,
    phase: 'between',
    turn: 0,
    round: 0,
    topics: [],
    topicsTurn: 0,
    writingRestarted: false,
    writings: nobody,
    called: [],
    skipped: [],
    storyteller: null,
    told: [],
    ballots: nobody,
    reveals: [],
    mostFun: null,
  };
}

export const tellingOrder = (state: State): number[] =>
  seatsOf(state).map((place) => (state.firstStoryteller + place) % state.chips.length);

export const mayWrite = (state: State, seat: number): boolean => state.round > 0 && !state.called.includes(seat);

export function undecided(state: State): number[] {
  const seats = seatsOf(state);
  switch (state.phase) {
    case 'writing':
      return seats.filter((seat) => !state.writings[seat]);
    case 'telling':
      return seats.filter((seat) => seat === state.storyteller);
    case 'voting':
      return seats.filter((seat) => seat !== state.storyteller && !state.ballots[seat]);
    case 'most-fun':
      return seats.filter((seat) => state.mostFun?.votes[seat] === null);
    case 'between':
    case 'over':
      return [];
  }
}

function secondsFor({ phase, options }: State): number {
  if (phase === 'writing') return options.writeSeconds;
  return phase === 'voting' || phase === 'most-fun' ? options.turnSeconds : 0;
}

export function progress(state: State): Progress {
  const { turn, round, reveals, phase } = state;
  const dwellSeconds = reveals.at(-1)?.turn === turn - 1 ? REVEAL_DWELL_SECONDS : 0;
  return {
    turn,
    round,
    waitingFor: undecided(state),
    seconds: secondsFor(state),
    dwellSeconds,
    over: phase === 'over',
  };
}

/** Having had the most fun is worth less than any chip, so it only breaks the tie. */
export const scores = ({ chips, mostFun }: State): number[] =>
  chips.map((held, seat) => held + (mostFun?.result?.winners.includes(seat) ? 0.5 : 0));
