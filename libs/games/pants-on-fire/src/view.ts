import type { ReadText, TextId, Viewpoint } from '@bluffhouse/engine';
import { redrawObstacle } from './decide.js';
import type { PantsOnFireEvent, Reveal, Story } from './events.js';
import type { Ballot } from './scoring.js';
import { mayWrite, tellingOrder, type MostFun, type State } from './state.js';
import { readTopic } from './topics/deck.js';
import type { BallotView, RevealView, StateView, StoryView } from './view-schema.js';

const viewBallot = ({ votes, bets }: Ballot): BallotView => ({ votes: [...votes], bets: bets && [...bets] });

const viewOwnStories = (stories: readonly Story[], readText: ReadText): StoryView[] =>
  stories.map(({ text, truth }) => ({ text: text === null ? '' : readText(text), truth }));

function viewReveal(reveal: Reveal, readText: ReadText): RevealView {
  return {
    round: reveal.round,
    turn: reveal.turn,
    storyteller: reveal.storyteller,
    topics: reveal.topics.map((topic) => readTopic(topic, readText)),
    stories: reveal.stories.map((id) => readText(id)),
    marks: [...reveal.marks],
    ballots: reveal.ballots.map((ballot) => ballot && viewBallot(ballot)),
    goof: reveal.goof,
    movements: reveal.movements.map(({ reason, from, to, amount }) => ({ reason, from, to, amount })),
    chips: [...reveal.chips],
    supply: reveal.supply,
  };
}

const viewMostFun = ({ candidates, votes, result }: MostFun, seat: number | null): StateView['mostFun'] => ({
  candidates: [...candidates],
  yourVote: seat === null ? null : (votes[seat] ?? null),
  tally: result && [...result.tally],
  winners: result && [...result.winners],
});

export function view(
  state: State,
  { seat, readText, hostless }: Viewpoint,
  ranks: readonly number[] | null,
): StateView {
  const { mostFun } = state;
  const writing = seat === null ? null : state.writings[seat];
  const ballot = seat === null ? null : state.ballots[seat];
  const lastReveal = state.reveals.at(-1);
  // A table that runs short of players is finished in whichever phase it had reached.
  const playing = ranks === null;
  return {
    phase: playing ? state.phase : 'over',
    rounds: state.rounds,
    topics: state.topics.map((topic) => readTopic(topic, readText)),
    topicsTurn: state.topicsTurn,
    writingRestarted: state.writingRestarted,
    canRedraw: playing && !hostless && redrawObstacle(state) === null,
    order: tellingOrder(state),
    called: [...state.called],
    skipped: [...state.skipped],
    storyteller: playing ? state.storyteller : null,
    stories: playing ? state.told.map((id) => readText(id)) : [],
    written: state.writings.map((each) => each !== null),
    voted: (mostFun?.votes ?? state.ballots).map((each) => each !== null),
    chips: [...state.chips],
    supply: state.supply,
    yourStories: writing ? viewOwnStories(writing.stories, readText) : null,
    canWrite: playing && seat !== null && mayWrite(state, seat),
    yourBallot: ballot ? viewBallot(ballot) : null,
    lastReveal: lastReveal ? viewReveal(lastReveal, readText) : null,
    mostFun: mostFun && viewMostFun(mostFun, seat),
  };
}

export function viewEvent({ type, data }: PantsOnFireEvent, { seat, readText }: Viewpoint): object {
  switch (type) {
    case 'PlayOpened': {
      const { rounds, firstStoryteller, chips, supply, deck } = data;
      return { rounds, firstStoryteller, chips, supply, deckVersion: 'version' in deck ? deck.version : null };
    }
    case 'TopicsDrawn':
      return { round: data.round, topics: data.topics.map((topic) => readTopic(topic, readText)) };
    case 'TopicRedrawn':
      return { index: data.index, topic: readTopic(data.topic, readText) };
    case 'StoriesWritten':
      return data.seat === seat ? { seat, stories: viewOwnStories(data.stories, readText) } : { seat: data.seat };
    case 'VoteOpened':
      return { storyteller: data.storyteller, stories: data.stories.map((id) => readText(id)) };
    case 'BallotCast':
      return data.seat === seat ? { seat, ...viewBallot(data) } : { seat: data.seat };
    case 'StoriesRevealed':
      return viewReveal(data, readText);
    case 'MostFunVoteCast':
      return data.seat === seat ? { seat, candidate: data.candidate } : { seat: data.seat };
    case 'WritingRestarted':
    case 'WritingContinued':
    case 'StorytellerSkipped':
    case 'FloorGiven':
    case 'MostFunVoteOpened':
    case 'MostFunDecided':
    case 'PlayEnded':
      return data;
  }
}

export function topicOf(state: State, text: TextId, readText: ReadText): string | null {
  const turn = [...state.reveals, { stories: state.told, topics: state.topics }].find(({ stories }) =>
    stories.includes(text),
  );
  const topic = turn?.topics[turn.stories.indexOf(text)];
  return topic ? readTopic(topic, readText) : null;
}
