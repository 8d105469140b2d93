import type { Draw, ReadText, RecordedMove, ReplayHooks } from '@bluffhouse/engine';
import type { PantsOnFireEvent } from './events.js';
import { firstStorytellerOf } from './flow.js';
import type { PantsOnFireTypes } from './game.js';
import { STORIES_PER_TURN } from './limits.js';
import type { Move } from './moves.js';
import { describe } from './sentences.js';
import { seatsOf, type State } from './state.js';
import { BUILT_IN_DECK } from './topics/deck.js';
import { drawTopics } from './topics/draw.js';
import type { StateView } from './view-schema.js';
import { view } from './view.js';

function viewAll(state: State, readText: ReadText, ranks: readonly number[] | null): StateView {
  const secrets = seatsOf(state).map((seat) => {
    const { yourStories, yourBallot, mostFun } = view(state, { seat, readText }, ranks);
    return { stories: yourStories, ballot: yourBallot, mostFunVote: mostFun?.yourVote ?? null };
  });
  return { ...view(state, { seat: null, readText }, ranks), secrets };
}

/**
 * A reveal shows one hand-in, and of an aloud one only the marks. Earlier drafts, and the stories of anyone who was
 * skipped or has yet to tell, stay secret.
 */
function seal(events: readonly PantsOnFireEvent[]): PantsOnFireEvent[] {
  const latest = new Map<number, PantsOnFireEvent>();
  const told = new Map<PantsOnFireEvent | undefined, 'written' | 'aloud'>();
  for (const event of events) {
    const { type, data } = event;
    if (type === 'StoriesWritten') latest.set(data.seat, event);
    if (type === 'StoriesRevealed')
      told.set(latest.get(data.storyteller), data.stories.length > 0 ? 'written' : 'aloud');
  }
  return events.map((event) => {
    if (event.type !== 'StoriesWritten' || told.get(event) === 'written') return event;
    const marks = event.data.stories.map(({ truth }) => ({ text: null, truth }));
    return { type: event.type, data: { seat: event.data.seat, stories: told.has(event) ? marks : [] } };
  });
}

function moveOf({ turn, round }: State, { type, data }: PantsOnFireEvent): RecordedMove<Move> | null {
  switch (type) {
    case 'StoriesWritten': {
      const stories = data.stories.map(({ text, truth }) => ({ text: text === null ? '' : 'A story', truth }));
      return { move: { type: 'TellStories', round, stories }, textIds: data.stories.flatMap(({ text }) => text ?? []) };
    }
    case 'WritingContinued':
      return { move: { type: 'KeepWriting' } };
    case 'TopicRedrawn':
      return { move: { type: 'RedrawTopic', turn, index: data.index } };
    case 'VoteOpened':
      return { move: { type: 'OpenVote', turn } };
    case 'BallotCast':
      return { move: { type: 'CastVote', turn, votes: [...data.votes], bets: data.bets ? [...data.bets] : undefined } };
    case 'MostFunVoteCast':
      return { move: { type: 'VoteMostFun', turn, seat: data.candidate } };
    default:
      return null;
  }
}

function redraw(before: State, { type, data }: PantsOnFireEvent, draw: Draw): PantsOnFireEvent | null {
  if (type === 'PlayOpened') return { type, data: { ...data, firstStoryteller: firstStorytellerOf(before, draw) } };
  if (type === 'TopicsDrawn') {
    const round = before.round + 1;
    return { type, data: { round, topics: drawTopics(before, round, STORIES_PER_TURN, draw) } };
  }
  if (type !== 'TopicRedrawn') return null;
  const [topic] = drawTopics(before, before.round, 1, draw);
  return topic ? { type, data: { index: data.index, topic } } : null;
}

function missingContent({ type, data }: PantsOnFireEvent): string | null {
  if (type !== 'PlayOpened' || !('version' in data.deck)) return null;
  return data.deck.version === BUILT_IN_DECK.version ? null : `version ${data.deck.version} of the deck`;
}

export const replay: ReplayHooks<PantsOnFireTypes> = {
  describe,
  viewAll,
  secretsEndWithGame: false,
  isReveal: ({ type }) => type === 'StoriesRevealed',
  seal,
  untimelyCodes: ['wrong-round', 'topics-changed', 'too-late-to-write', 'not-telling', 'not-voting', 'already-voted'],
  moveOf,
  redraw,
  missingContent,
};
