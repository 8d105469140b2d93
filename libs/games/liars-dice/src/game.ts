import type { Game } from '@bluffhouse/engine';
import { bots } from './bots/index.js';
import { decide, start, timeOut } from './decide.js';
import { UPCASTERS, type DiceEvent } from './events.js';
import { liarsDiceFacts } from './facts.js';
import { applyOptions, DEFAULT_OPTIONS, optionsInputSchema, optionsViewSchema, viewOptions } from './options.js';
import type { Options, OptionsInput, OptionsView } from './options.js';
import { replay } from './replay.js';
import { honours } from './honours.js';
import { moveSchemas, stateViewSchema, type DiceMove, type StateView } from './schemas.js';
import { sharedHands } from './shared-hands.js';
import { evolve, initialState, progress, scores, type State } from './state.js';
import { stats } from './stats.js';
import { thrownGames } from './thrown-games.js';
import { carryOver, type Carry } from './variations/snyd.js';
import { secretOf, view, viewEvent } from './view.js';

export interface LiarsDiceTypes {
  optionsInput: OptionsInput;
  options: Options;
  optionsView: OptionsView;
  state: State;
  stateView: StateView;
  move: DiceMove;
  event: DiceEvent;
  carry: Carry;
}

export const liarsDice: Game<LiarsDiceTypes> = {
  ...liarsDiceFacts,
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
  defaultOptions: DEFAULT_OPTIONS,
  applyOptions,
  viewOptions,
  untimedOptions: ({ turnSeconds }) => (turnSeconds === 0 ? ['turnSeconds'] : []),
  initialState,
  start,
  decide,
  timeOut,
  evolve,
  progress,
  isSeatFinished: (state, seat) => state.dice[seat] === 0,
  scores,
  points: { unit: 'dice', of: (state) => [...state.dice] },
  carryOver: (state, outcome) => carryOver(state.options.snyd, state.inherited, outcome),
  honours,
  stats,
  thrownGames,
  sharedHands,
  view,
  secretOf,
  viewEvent,
};
