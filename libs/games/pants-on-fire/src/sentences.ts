import { listInWords, type Narration } from '@bluffhouse/engine';
import type { PantsOnFireEvent, Reveal, SkipReason } from './events.js';
import type { State } from './state.js';
import { readTopic, type Topic } from './topics/deck.js';

const SKIPPED: Record<SkipReason, string> = {
  unwritten: 'has written nothing',
  away: 'is away',
  'timed-out': 'did not open the vote',
};

function describeReveal({ storyteller, marks, goof, chips }: Reveal, { before, nameAt }: Narration<State>): string {
  const moved = chips.flatMap((held, seat) => {
    const gain = held - (before.chips[seat] ?? 0);
    return gain === 0 ? [] : [`${nameAt(seat)} ${gain > 0 ? 'gains' : 'loses'} ${Math.abs(gain)}`];
  });
  const outcome = moved.length > 0 ? listInWords(moved) : 'No chips move';
  return `${nameAt(storyteller)}'s stories were ${marks.join(', ')}${goof ? ': a goof' : ''}. ${outcome}.`;
}

export function describe({ type, data }: PantsOnFireEvent, narration: Narration<State>): string {
  const { before, nameAt, readText } = narration;
  const quoted = (topic: Topic): string => `“${readTopic(topic, readText)}”`;
  const named = (seats: readonly number[]): string => listInWords(seats.map(nameAt));
  switch (type) {
    case 'PlayOpened':
      return `${nameAt(data.firstStoryteller)} will tell first, over ${data.rounds} ${data.rounds === 1 ? 'round' : 'rounds'}.`;
    case 'TopicsDrawn':
      return `The topics for round ${data.round} are ${listInWords(data.topics.map(quoted))}.`;
    case 'TopicRedrawn':
      return `The ${narration.host} swaps topic ${data.index + 1} for ${quoted(data.topic)}.`;
    case 'WritingRestarted':
      return 'Nobody has written yet, so the clock starts again.';
    case 'WritingContinued':
      return `${nameAt(data.seat)} is still writing.`;
    case 'StoriesWritten':
      return `${nameAt(data.seat)} ${before.writings[data.seat] ? 'revises' : 'hands in'} their stories.`;
    case 'StorytellerSkipped':
      return `${nameAt(data.seat)} ${SKIPPED[data.reason]}, and is skipped.`;
    case 'FloorGiven':
      return `${nameAt(data.storyteller)} has the floor.`;
    case 'VoteOpened':
      return `The vote on ${nameAt(data.storyteller)}'s stories opens.`;
    case 'BallotCast':
      return `${nameAt(data.seat)} votes.`;
    case 'StoriesRevealed':
      return describeReveal(data, narration);
    case 'MostFunVoteOpened':
      return `${named(data.candidates)} are tied, so the table votes on who had the most fun.`;
    case 'MostFunVoteCast':
      return `${nameAt(data.seat)} votes on who had the most fun.`;
    case 'MostFunDecided':
      return data.winners.length > 0
        ? `${named(data.winners)} had the most fun.`
        : 'There is no tie to break any more.';
    case 'PlayEnded':
      return `The last story is told. Chips: ${data.chips.map((held, seat) => `${nameAt(seat)} ${held}`).join(', ')}.`;
  }
}
