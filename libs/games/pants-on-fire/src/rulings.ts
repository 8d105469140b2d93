import { againstRules, MAX_SEATS, seatSchema, type RulingChoice } from '@bluffhouse/contracts';
import type { GameRulings, ReadText, RoundRuling, ScoredTurn } from '@bluffhouse/engine';
import { z } from 'zod';
import type { Reveal } from './events.js';
import { STORIES_PER_TURN } from './limits.js';
import { allAlike, applyMovements, settleTurn, type Holdings } from './scoring.js';
import { seatsOf, type MostFun, type State } from './state.js';
import { readTopic } from './topics/deck.js';

const storyteller = seatSchema.describe("The storyteller's seat.");
const correctMark = z.strictObject({
  outcome: z.literal('correct-mark'),
  seat: storyteller,
  marks: z.array(z.boolean()).length(STORIES_PER_TURN).describe('All three marks, as they should have been.'),
});
const voidTurn = z.strictObject({ outcome: z.literal('void-turn'), seat: storyteller });
const correctMarks = z
  .strictObject({
    outcome: z.literal('correct-marks'),
    seats: z.array(storyteller).min(1).max(MAX_SEATS),
    marks: z.array(z.boolean()).describe('Three for each of `seats`, in that order, as they should have been.'),
  })
  .refine(({ seats }) => new Set(seats).size === seats.length, { path: ['seats'], message: 'Name each seat once' })
  .refine(({ seats, marks }) => marks.length === seats.length * STORIES_PER_TURN, {
    path: ['marks'],
    message: 'Give three marks for each seat',
  });

/** Null for a voided turn. */
const marksOf = ({ ruling }: RoundRuling): boolean[] | null =>
  ruling.outcome === 'correct-mark' ? correctMark.parse(ruling).marks : null;

const concerns = ({ round, ruling }: RoundRuling, reveal: Reveal): boolean =>
  reveal.round === round && reveal.storyteller === ruling.seat;

/** Only a revealed turn can be ruled on, so neither a ruling nor its refusal betrays a mark. */
function revealOf({ reveals }: State, ruled: RoundRuling): Reveal {
  const reveal = reveals.find((each) => concerns(ruled, each));
  if (reveal) return reveal;
  throw againstRules('no-such-turn', `That seat has had no stories revealed in round ${ruled.round}.`);
}

/** A ruling as one for each turn that it changes. */
function byTurn(state: State, ruled: RoundRuling): RoundRuling[] {
  const { round, ruling } = ruled;
  const several = ruling.outcome === 'correct-marks' ? correctMarks.parse(ruling) : null;
  const parts = several?.seats.map((seat, place) => {
    const marks = several.marks.slice(place * STORIES_PER_TURN, (place + 1) * STORIES_PER_TURN);
    return { round, ruling: { outcome: 'correct-mark', seat, marks } };
  });
  return (parts ?? [ruled]).filter((part) => {
    const { marks } = revealOf(state, part);
    return !marksOf(part)?.every((mark, story) => mark === marks[story]);
  });
}

function check(state: State, ruled: RoundRuling): void {
  if (byTurn(state, ruled).length === 0) {
    throw againstRules('marks-unchanged', 'Those are the marks that the storyteller gave. Change at least one.');
  }
}

const holdingsBefore = (reveal: Reveal): Holdings =>
  applyMovements(
    reveal,
    reveal.movements.map((movement) => ({ ...movement, amount: -movement.amount })),
  );

function settleAgain(reveal: Reveal, rulings: readonly RoundRuling[], before: Holdings): Reveal {
  const marks = rulings.filter((each) => concerns(each, reveal)).map(marksOf);
  if (marks.includes(null)) return { ...reveal, goof: false, movements: [], ...before };
  const turn = { ...reveal, marks: marks.at(-1) ?? reveal.marks };
  return { ...turn, ...settleTurn(turn, before) };
}

/** The vote still decides among those whom it was about. A tie that takes in anyone else is shared. */
function mostFunAfter(state: State, last: readonly number[]): MostFun | null {
  const { mostFun, chips } = state;
  if (!mostFun?.result) return mostFun;
  const running = seatsOf(state).filter((seat) => !last.includes(seat));
  const most = Math.max(...running.map((seat) => chips[seat] ?? 0));
  const tied = running.filter((seat) => chips[seat] === most);
  const stands = tied.length > 1 && tied.every((seat) => mostFun.candidates.includes(seat));
  const winners = stands ? mostFun.result.winners.filter((seat) => tied.includes(seat)) : [];
  return { ...mostFun, result: { tally: mostFun.result.tally, winners } };
}

/** Turns before the first that a ruling touches keep their recorded outcome; the rest follow from their ballots. */
function rescore(state: State, made: readonly RoundRuling[], last: readonly number[]): State {
  const rulings = made.flatMap((ruled) => byTurn(state, ruled));
  let holdings: Holdings | null = null;
  const reveals: Reveal[] = [];
  for (const played of state.reveals) {
    if (rulings.some((each) => concerns(each, played))) holdings ??= holdingsBefore(played);
    const reveal: Reveal = holdings ? settleAgain(played, rulings, holdings) : played;
    holdings &&= { chips: reveal.chips, supply: reveal.supply };
    reveals.push(reveal);
  }
  const rescored = { ...state, ...holdings, reveals };
  return { ...rescored, mostFun: mostFunAfter(rescored, last) };
}

const turns = ({ reveals }: State): ScoredTurn[] =>
  reveals.map((reveal) => ({
    round: reveal.round,
    seat: reveal.storyteller,
    gains: holdingsBefore(reveal).chips.map((held, seat) => (reveal.chips[seat] ?? 0) - held),
  }));

function describeTurn(state: State, ruled: RoundRuling, names: readonly string[]): string {
  const played = revealOf(state, ruled);
  const name = names[played.storyteller];
  const marks = marksOf(ruled);
  if (!marks) return `${name}’s turn in round ${ruled.round} is void, and moves no chips.`;
  const changes = marks.flatMap((mark, story) =>
    mark === played.marks[story] ? [] : [`story ${story + 1} is ${String(mark)}`],
  );
  const goof = allAlike(marks) ? ' That makes it a goof.' : '';
  return `${name}’s marks in round ${ruled.round} are corrected: ${changes.join(', ')}.${goof}`;
}

const describe = (state: State, ruled: RoundRuling, names: readonly string[]): string =>
  byTurn(state, ruled)
    .map((part) => describeTurn(state, part, names))
    .join(' ');

function choices({ reveals }: State, round: number, readText: ReadText): RulingChoice[] {
  const told = reveals.filter((reveal) => reveal.round === round);
  const labelsOf = ({ stories, topics }: Reveal): string[] =>
    stories.length > 0 ? stories.map((id) => readText(id)) : topics.map((topic) => readTopic(topic, readText));
  const seats = told.map((turn) => turn.storyteller);
  const several = {
    title: 'Correct several players',
    ruling: { outcome: 'correct-marks', seats, marks: told.flatMap((turn) => turn.marks) },
    switches: { field: 'marks', labels: told.flatMap(labelsOf), on: 'True', off: 'False', seats },
  };
  return [
    ...told.map((turn) => ({
      title: 'Correct a mark',
      ruling: { outcome: 'correct-mark', seat: turn.storyteller, marks: [...turn.marks] },
      switches: { field: 'marks', labels: labelsOf(turn), on: 'True', off: 'False' },
    })),
    ...(told.length > 1 ? [several] : []),
    ...told.map((turn) => ({ title: 'Void a turn', ruling: { outcome: 'void-turn', seat: turn.storyteller } })),
  ];
}

export const rulings: GameRulings<State> = {
  schemas: [correctMark, correctMarks, voidTurn],
  check,
  rescore,
  turns,
  describe,
  choices,
};
