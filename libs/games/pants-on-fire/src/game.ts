import { parseInput } from '@bluffhouse/contracts';
import type { FileReader, Game } from '@bluffhouse/engine';
import { bots } from './bots.js';
import { decide } from './decide.js';
import { UPCASTERS, type PantsOnFireEvent } from './events.js';
import { evolve } from './evolve.js';
import { pantsOnFireFacts } from './facts.js';
import { reconsider, start, timeOut } from './flow.js';
import { moveSchemas, type Move } from './moves.js';
import {
  applyOptions,
  DEFAULT_OPTIONS,
  optionsInputSchema,
  optionsViewSchema,
  untimedOptions,
  viewOptions,
} from './options.js';
import type { Options, OptionsInput, OptionsView } from './options.js';
import { deckChoicesSchema } from './reader/choices.js';
import { rulings } from './rulings.js';
import { replay } from './replay.js';
import { initialState, progress, scores, type State } from './state.js';
import { stats } from './stats.js';
import { thrownGames } from './thrown-games.js';
import { carryOver, hostCardsIn, type Carry } from './topics/draw.js';
import { deckWarnings } from './topics/warnings.js';
import { stateViewSchema, type StateView } from './view-schema.js';
import { topicOf, view, viewEvent } from './view.js';

export interface PantsOnFireTypes {
  optionsInput: OptionsInput;
  options: Options;
  optionsView: OptionsView;
  state: State;
  stateView: StateView;
  move: Move;
  event: PantsOnFireEvent;
  carry: Carry;
}

/** The reader brings a megabyte of language models, so it is loaded only for a file. */
const readDeckFile: FileReader = async (bytes, query = {}) => {
  const choices = parseInput(deckChoicesSchema, query);
  return (await import('./reader/read-deck.js')).readDeck(bytes, choices);
};

export const pantsOnFire: Game<PantsOnFireTypes> = {
  ...pantsOnFireFacts,
  rulesVersion: 1,
  schemas: {
    optionsInput: optionsInputSchema,
    optionsView: optionsViewSchema,
    stateView: stateViewSchema,
    moves: moveSchemas,
  },
  upcasters: UPCASTERS,
  bots,
  replay,
  fileReaders: { deck: readDeckFile },
  keptFiles: ({ deck }): Record<string, string> => (deck ? { deck: deck.text } : {}),
  defaultOptions: DEFAULT_OPTIONS,
  applyOptions,
  viewOptions,
  untimedOptions,
  hostMoves: ['RedrawTopic'],
  seatOptions: ['firstStoryteller'],
  initialState,
  start,
  decide,
  timeOut,
  reconsider,
  evolve,
  progress,
  scores,
  points: { unit: 'chips', of: (state) => [...state.chips] },
  rulings,
  carryOver,
  textsCarried: hostCardsIn,
  lobbyWarnings: deckWarnings,
  stats,
  thrownGames,
  view,
  viewEvent,
  topicOf,
};
