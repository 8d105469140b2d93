import type { PantsOnFireEvent } from './events.js';
import type { State } from './state.js';

const nobody = ({ chips }: State): null[] => chips.map(() => null);
const including = (seats: readonly number[], seat: number): readonly number[] =>
  seats.includes(seat) ? seats : [...seats, seat];

function changeOf(state: State, { type, data }: PantsOnFireEvent): Partial<State> {
  const turn = state.turn + 1;
  switch (type) {
    case 'PlayOpened': {
      const { rounds, firstStoryteller, deck, playedBefore, chips, supply } = data;
      return { rounds, firstStoryteller, deck, playedBefore, chips, supply };
    }
    case 'TopicsDrawn':
      return {
        phase: 'writing',
        turn,
        round: data.round,
        topics: data.topics,
        topicsTurn: turn,
        drawn: [...state.drawn, ...data.topics.map(({ card }) => card)],
        writingRestarted: false,
        writings: nobody(state),
        called: [],
        skipped: [],
      };
    case 'TopicRedrawn': {
      const topics = state.topics.with(data.index, data.topic);
      return { turn, topics, topicsTurn: turn, drawn: [...state.drawn, data.topic.card] };
    }
    case 'WritingRestarted':
      return { turn, writingRestarted: true };
    case 'WritingContinued':
      return {};
    case 'StoriesWritten': {
      const handIns = (state.writings[data.seat]?.handIns ?? 0) + 1;
      return { writings: state.writings.with(data.seat, { stories: data.stories, handIns }) };
    }
    case 'StorytellerSkipped': {
      const called = including(state.called, data.seat);
      return { phase: 'between', storyteller: null, called, skipped: [...state.skipped, data.seat] };
    }
    case 'FloorGiven': {
      const { storyteller } = data;
      return { phase: 'telling', turn, storyteller, called: including(state.called, storyteller) };
    }
    case 'VoteOpened': {
      const { storyteller, stories: told } = data;
      return { phase: 'voting', turn, storyteller, told, called: including(state.called, storyteller) };
    }
    case 'BallotCast':
      return { ballots: state.ballots.with(data.seat, { votes: data.votes, bets: data.bets }) };
    case 'StoriesRevealed': {
      const { chips, supply } = data;
      const reveals = [...state.reveals, data];
      return { phase: 'between', storyteller: null, told: [], ballots: nobody(state), chips, supply, reveals };
    }
    case 'MostFunVoteOpened':
      return { phase: 'most-fun', turn, mostFun: { candidates: data.candidates, votes: nobody(state), result: null } };
    case 'MostFunVoteCast': {
      const { mostFun } = state;
      return { mostFun: mostFun && { ...mostFun, votes: mostFun.votes.with(data.seat, data.candidate) } };
    }
    case 'MostFunDecided':
      return { phase: 'between', mostFun: state.mostFun && { ...state.mostFun, result: data } };
    case 'PlayEnded':
      return { phase: 'over' };
  }
}

export const evolve = (state: State, event: PantsOnFireEvent): State => ({ ...state, ...changeOf(state, event) });
