import { againstRules, forbidden, malformed } from '@bluffhouse/contracts';
import { PRIVATE_NOTE, type PlayContext } from '@bluffhouse/engine';
import type { PantsOnFireEvent } from './events.js';
import { playOn } from './flow.js';
import { MAX_HAND_INS, MIN_BET, topicsNeeded } from './limits.js';
import type { Move } from './moves.js';
import { allAlike } from './scoring.js';
import { mayWrite, type State } from './state.js';
import { drawTopics } from './topics/draw.js';

function requireWritable(state: State, seat: number, { round, topicsTurn }: Move<'TellStories'>): void {
  if (round !== state.round) {
    throw againstRules('wrong-round', `Those stories are for round ${round}, and this is round ${state.round}.`);
  }
  if (topicsTurn !== undefined && topicsTurn !== state.topicsTurn) {
    throw againstRules('topics-changed', 'The host swapped a topic while you were writing. Have another look.');
  }
  if (!mayWrite(state, seat)) {
    throw againstRules('too-late-to-write', 'Your turn to tell has already come this round.');
  }
  if ((state.writings[seat]?.handIns ?? 0) >= MAX_HAND_INS) {
    throw againstRules('too-many-revisions', `You can hand in stories ${MAX_HAND_INS} times a round. The last stand.`);
  }
}

function tellStories(state: State, seat: number, move: Move<'TellStories'>, context: PlayContext): PantsOnFireEvent {
  const { telling, goofs } = state.options;
  requireWritable(state, seat, move);
  const blank = move.stories.findIndex(({ text }) => text === '');
  if (telling === 'written' && blank >= 0) {
    throw malformed('story-blank', `Story ${blank + 1} is blank. Write something for each topic.`);
  }
  if (goofs === 'refuse' && allAlike(move.stories.map(({ truth }) => truth))) {
    throw againstRules('marks-all-alike', 'At least one story must be true, and at least one must be false.');
  }
  const kind = telling === 'aloud' ? PRIVATE_NOTE : 'story';
  const stories = move.stories.map(({ text, truth }) => ({ text: text ? context.keepText(kind, text) : null, truth }));
  return { type: 'StoriesWritten', data: { seat, stories } };
}

/** It leaves an event only after a missed clock, which bounds the log. */
const keepWriting = (state: State, seat: number, { missedClocks }: PlayContext): PantsOnFireEvent[] =>
  missedClocks[seat] && mayWrite(state, seat) ? [{ type: 'WritingContinued', data: { seat } }] : [];

/** Why no topic can be redrawn now, if none can. */
export function redrawObstacle(state: State): 'already-written' | 'no-spare-topic' | null {
  if (state.phase !== 'writing' || state.writings.some(Boolean)) return 'already-written';
  return state.deck.size - state.drawn.length > topicsNeeded(state.rounds - state.round) ? null : 'no-spare-topic';
}

const REDRAW_REFUSALS = {
  'already-written': 'Someone has already written for these topics, so they stay.',
  'no-spare-topic': 'The deck has no topic to spare.',
};

function redrawTopic(state: State, seat: number, index: number, { host, draw }: PlayContext): PantsOnFireEvent[] {
  if (seat !== host) throw forbidden('not-host', 'Only the host can swap a topic.');
  const obstacle = redrawObstacle(state);
  if (obstacle) throw againstRules(obstacle, REDRAW_REFUSALS[obstacle]);
  return drawTopics(state, state.round, 1, draw).map((topic) => ({ type: 'TopicRedrawn', data: { index, topic } }));
}

function openVote({ phase, storyteller }: State, seat: number): PantsOnFireEvent {
  if (phase !== 'telling') throw againstRules('not-telling', 'Nobody is telling their stories aloud right now.');
  if (seat !== storyteller) throw againstRules('not-storyteller', 'Only the storyteller can open the vote.');
  return { type: 'VoteOpened', data: { storyteller, stories: [] } };
}

function castVote(state: State, seat: number, { votes, bets }: Move<'CastVote'>): PantsOnFireEvent {
  if (state.phase !== 'voting') throw againstRules('not-voting', 'There are no stories to vote on right now.');
  if (seat === state.storyteller) throw againstRules('own-stories', 'You cannot vote on your own stories.');
  if (state.ballots[seat]) throw againstRules('already-voted', 'You have already voted, and a ballot is final.');
  const advanced = state.options.scoring === 'advanced';
  if (bets && !advanced) throw againstRules('no-bets', 'This table uses basic scoring, which has no bets.');
  return { type: 'BallotCast', data: { seat, votes, bets: advanced ? (bets ?? votes.map(() => MIN_BET)) : null } };
}

function voteMostFun({ phase, mostFun }: State, seat: number, candidate: number): PantsOnFireEvent {
  if (phase !== 'most-fun' || !mostFun) throw againstRules('no-tie', 'There is no tie to break right now.');
  if (mostFun.votes[seat] !== null) throw againstRules('already-voted', 'You have already voted, and a vote is final.');
  if (candidate === seat) throw againstRules('own-vote', 'Vote for someone other than yourself.');
  if (!mostFun.candidates.includes(candidate)) {
    throw againstRules('not-tied', 'Vote for one of the players who are tied for first.');
  }
  return { type: 'MostFunVoteCast', data: { seat, candidate } };
}

function eventsOf(state: State, seat: number, move: Move, context: PlayContext): PantsOnFireEvent[] {
  switch (move.type) {
    case 'TellStories':
      return [tellStories(state, seat, move, context)];
    case 'KeepWriting':
      return keepWriting(state, seat, context);
    case 'RedrawTopic':
      return redrawTopic(state, seat, move.index, context);
    case 'OpenVote':
      return [openVote(state, seat)];
    case 'CastVote':
      return [castVote(state, seat, move)];
    case 'VoteMostFun':
      return [voteMostFun(state, seat, move.seat)];
  }
}

export const decide = (state: State, seat: number, move: Move, context: PlayContext): PantsOnFireEvent[] =>
  playOn(state, eventsOf(state, seat, move, context), context);
