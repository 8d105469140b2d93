import { listInWords } from '@bluffhouse/engine';
import { allAlike, type MovementReason, type RevealView } from '@bluffhouse/pants-on-fire';
import { isolated, plural, signed } from '../../lib/words';
import type { StartedView } from '../screens';

export type PantsView = StartedView<'pants-on-fire'>;

export const nameOf = ({ seats }: PantsView, seat: number): string => isolated(seats[seat]?.name ?? '');
const nameOrYou = (view: PantsView, seat: number): string => (seat === view.you ? 'You' : nameOf(view, seat));
export const whose = (view: PantsView, seat: number): string =>
  seat === view.you ? 'Your' : `${nameOf(view, seat)}’s`;
export const truthWord = (truth: boolean): string => (truth ? 'True' : 'False');

export const turnOfRound = ({ round, state }: PantsView): string =>
  `Round ${round} of ${state.rounds} · Storyteller ${state.called.length} of ${state.order.length}`;

const MOST_NAMED = 3;

export function waitingWords(view: PantsView): string {
  const { waitingFor, you } = view;
  if (waitingFor.length === 0) return '';
  const names = waitingFor.map((seat) => (seat === you ? 'you' : nameOf(view, seat)));
  return `Waiting for ${names.length > MOST_NAMED ? `${names.length} players` : listInWords(names)}.`;
}

/** What a screen reader hears when a turn begins. */
export function turnWords(view: PantsView): string {
  const { phase, topics, storyteller } = view.state;
  if (phase === 'writing') return `Round ${view.round}. The topics are: ${topics.join('; ')}.`;
  if (phase === 'most-fun') return 'A tie for first. Vote for who had the most fun.';
  if (storyteller === null) return '';
  if (phase === 'voting') return `${whose(view, storyteller)} stories are up for the vote.`;
  return `${whose(view, storyteller)} turn to tell aloud.`;
}

export function verdictWords(view: PantsView, { storyteller, marks, ballots, goof }: RevealView): string {
  const cast = ballots.flatMap((ballot, seat) => (ballot ? [{ seat, votes: ballot.votes }] : []));
  if (cast.length === 0) return 'Nobody voted in time.';
  if (goof) return `A goof! All three were ${marks[0] ? 'true' : 'false'}, so every voter gets a chip.`;
  const perfect = cast.filter(({ votes }) => votes.every((vote, story) => vote === marks[story]));
  if (perfect.length === 0) {
    const fooled =
      cast.length > 1 ? 'everyone' : cast.map(({ seat }) => (seat === view.you ? 'you' : nameOf(view, seat)))[0];
    return `${nameOrYou(view, storyteller)} fooled ${fooled} at least once.`;
  }
  if (perfect.length > 1 && perfect.length === cast.length) return 'Everyone got all three!';
  if (perfect.length > MOST_NAMED) return `${perfect.length} players got all three!`;
  const youFirst = perfect.toSorted((one, other) => Number(other.seat === view.you) - Number(one.seat === view.you));
  return `${listInWords(youFirst.map(({ seat }) => nameOrYou(view, seat)))} got all three!`;
}

const TAKEN: Record<MovementReason, string> = {
  'wrong-bets': 'from wrong bets',
  returned: 'back to the box',
  'correct-votes': 'for right votes',
  'all-three': 'for all three',
  goof: 'for the goof',
  'goof-bonus': 'as a bonus',
};

/** Why one seat's chips changed, such as "−2 for wrong bets, +7 for right votes". */
export function accountWords({ movements, ballots }: RevealView, seat: number): string {
  const totals = new Map<string, number>();
  for (const { reason, from, to, amount } of movements) {
    if (from !== seat && to !== seat) continue;
    const why = reason === 'wrong-bets' && from === seat ? 'for wrong bets' : TAKEN[reason];
    totals.set(why, (totals.get(why) ?? 0) + (to === seat ? amount : -amount));
  }
  const parts = [...totals].map(([why, amount]) => `${signed(amount)} ${why}`);
  const votes = ballots[seat]?.votes;
  if (votes && allAlike(votes)) parts.push('nothing for three votes alike');
  return parts.join(', ') || 'no chips this time';
}

export function revealWords(view: PantsView, reveal: RevealView): string {
  const marks = reveal.marks.map(truthWord).join(', ').toLowerCase();
  const { you } = view;
  const own =
    you === null ? '' : `You: ${accountWords(reveal, you)}. You hold ${plural(reveal.chips[you] ?? 0, 'chip')}.`;
  return `${whose(view, reveal.storyteller)} stories were ${marks}. ${verdictWords(view, reveal)} ${own}`;
}
