import { againstRules } from '@bluffhouse/contracts';
import { sum, type Draw, type PlayContext, type StartContext } from '@bluffhouse/engine';
import { ADVANCED_STARTING_CHIPS, BOX_POINTS } from './chips.js';
import type { PantsOnFireEvent, Story } from './events.js';
import { evolve } from './evolve.js';
import { STORIES_PER_TURN } from './limits.js';
import { closeMostFun, contenders, openMostFun } from './most-fun.js';
import { requireEnoughTopics } from './options.js';
import { settleTurn } from './scoring.js';
import { tellingOrder, undecided, type State } from './state.js';
import { drawTopics, type Carry } from './topics/draw.js';

function storiesOf(state: State, seat: number): readonly Story[] {
  const writing = state.writings[seat];
  if (!writing) throw new Error(`Seat ${seat} has no stories to tell.`);
  return writing.stories;
}

function storytellerOf({ storyteller }: State): number {
  if (storyteller === null) throw new Error('Nobody is telling.');
  return storyteller;
}

function callOn(state: State, seat: number, { away }: PlayContext): PantsOnFireEvent {
  if (away[seat]) return { type: 'StorytellerSkipped', data: { seat, reason: 'away' } };
  if (!state.writings[seat]) return { type: 'StorytellerSkipped', data: { seat, reason: 'unwritten' } };
  if (state.options.telling === 'aloud') return { type: 'FloorGiven', data: { storyteller: seat } };
  const stories = storiesOf(state, seat).flatMap(({ text }) => text ?? []);
  return { type: 'VoteOpened', data: { storyteller: seat, stories } };
}

/** The next storyteller, or else the next round, or else the tie-break or the end. */
function whatComesNext(state: State, context: PlayContext): PantsOnFireEvent {
  const seat = state.round === 0 ? undefined : tellingOrder(state)[state.called.length];
  if (seat !== undefined) return callOn(state, seat, context);
  if (state.round < state.rounds) {
    const round = state.round + 1;
    return { type: 'TopicsDrawn', data: { round, topics: drawTopics(state, round, STORIES_PER_TURN, context.draw) } };
  }
  return openMostFun(state, context.away) ?? { type: 'PlayEnded', data: { chips: state.chips } };
}

function reveal(state: State): PantsOnFireEvent {
  const { round, turn, topics, told: stories, ballots } = state;
  const storyteller = storytellerOf(state);
  const toSettle = { storyteller, marks: storiesOf(state, storyteller).map(({ truth }) => truth), ballots };
  return {
    type: 'StoriesRevealed',
    data: { round, turn, topics, stories, ...toSettle, ...settleTurn(toSettle, state) },
  };
}

/** Ends the open decision with what has come in. */
function close(state: State, context: PlayContext): PantsOnFireEvent {
  switch (state.phase) {
    case 'telling': {
      const seat = storytellerOf(state);
      return { type: 'StorytellerSkipped', data: { seat, reason: context.away[seat] ? 'away' : 'timed-out' } };
    }
    case 'voting':
      return reveal(state);
    case 'most-fun':
      return closeMostFun(state, context.away);
    default:
      return whatComesNext(state, context);
  }
}

function isWaiting(state: State, { away }: PlayContext): boolean {
  if (state.phase === 'most-fun' && contenders(state, away).length < 2) return false;
  return undecided(state).some((seat) => !away[seat]);
}

/** `first`, and then all that follows from it until someone present has a decision to make or the game is over. */
export function playOn(before: State, first: readonly PantsOnFireEvent[], context: PlayContext): PantsOnFireEvent[] {
  const events = [...first];
  let state = events.reduce(evolve, before);
  while (state.phase !== 'over' && !isWaiting(state, context)) {
    const event = close(state, context);
    events.push(event);
    state = evolve(state, event);
  }
  return events;
}

export const firstStorytellerOf = ({ options, chips }: State, draw: Draw): number =>
  options.firstStoryteller ?? draw({ purpose: 'storyteller', round: 0, seat: 0, index: 0 }, chips.length);

export function start(state: State, context: StartContext<Carry>): PantsOnFireEvent[] {
  const { options, rounds, deck } = state;
  const seatCount = state.chips.length;
  requireEnoughTopics(options.deck, rounds);
  const firstStoryteller = firstStorytellerOf(state, context.draw);
  if (firstStoryteller >= seatCount) {
    throw againstRules('no-such-storyteller', 'Nobody has the seat that was picked to tell first. Pick another.');
  }
  const chips = state.chips.map(() => (options.scoring === 'advanced' ? ADVANCED_STARTING_CHIPS : 0));
  const supply = options.supply === 'box' ? BOX_POINTS - sum(chips) : null;
  const playedBefore = context.carried?.carry.played ?? [];
  const data = { rounds, firstStoryteller, deck, playedBefore, chips, supply };
  return playOn(state, [{ type: 'PlayOpened', data }], context);
}

/** A round that nobody present has written for would pass untold. Under the first rules it did so at once. */
function restartsWriting(state: State, { away, tableRulesVersion }: PlayContext): boolean {
  if (state.phase !== 'writing' || state.writingRestarted || tableRulesVersion === 1) return false;
  return state.writings.every((writing, seat) => !writing || away[seat]);
}

export function timeOut(state: State, context: PlayContext): PantsOnFireEvent[] {
  if (restartsWriting(state, context)) return [{ type: 'WritingRestarted', data: { round: state.round } }];
  return playOn(state, [close(state, context)], context);
}

export const reconsider = (state: State, context: PlayContext): PantsOnFireEvent[] => playOn(state, [], context);
