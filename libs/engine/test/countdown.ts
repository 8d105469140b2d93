import { againstRules, clockSecondsSchema, turnSchema } from '@bluffhouse/contracts';
import { z } from 'zod';
import type { Game } from '../src/index.js';

const optionsInput = z.strictObject({ turnSeconds: clockSecondsSchema, points: z.int(), motto: z.string() }).partial();

/** A game with next to no rules: seats take turns to pocket the pot's points, and a silent seat pockets none. */
export const countdown = (standIn: string | null = 'plain'): Game<any> => ({
  id: 'countdown',
  title: 'Countdown',
  rulesVersion: 1,
  minSeats: 2,
  maxSeats: 4,
  schemas: {
    optionsInput,
    optionsView: z.any(),
    stateView: z.any(),
    moves: [z.strictObject({ type: z.literal('Take'), turn: turnSchema })],
  },
  upcasters: { Opened: [], Took: [] },
  bots: { levels: ['plain', 'fancy'], standIn, choose: (_, { turn }) => ({ type: 'Take', turn }) },
  untimedOptions: () => [],
  defaultOptions: { turnSeconds: 30, points: 100, motto: null },
  applyOptions: (current, { motto, ...rest }, keepText) => ({
    ...current,
    ...rest,
    ...(motto && { motto: keepText('motto', motto) }),
  }),
  viewOptions: (options, readText) => ({ ...options, motto: options.motto && readText(options.motto) }),
  initialState: (options, seats) => ({ options, turn: 0, pot: options.points, held: Array(seats).fill(0) }),
  start: (_, { champion, carried }) => [{ type: 'Opened', data: { champion, carried } }],
  decide(state, seat) {
    if (seat !== toAct(state)) throw againstRules('not-your-turn', 'It is not your turn.');
    return [{ type: 'Took', data: { points: 1 } }];
  },
  timeOut: () => [{ type: 'Took', data: { points: 0 } }],
  evolve(state, { type, data }) {
    if (type === 'Opened') return { ...state, ...data, turn: 1 };
    const held = state.held.with(toAct(state), state.held[toAct(state)] + data.points);
    return { ...state, held, pot: state.pot - 1, turn: state.turn + 1 };
  },
  progress: (state) => ({
    turn: state.turn,
    round: 1,
    waitingFor: [toAct(state)],
    seconds: state.options.turnSeconds,
    dwellSeconds: state.turn === 3 ? 5 : 0,
    over: state.pot === 0,
  }),
  scores: (state) => state.held,
  carryOver: (state) => ({ games: (state.carried?.carry.games ?? 0) + 1 }),
  view: ({ held, champion, carried }) => ({ held, champion, carried }),
  viewEvent: ({ data }) => data,
  replay: {
    describe: ({ type }) => type,
    viewAll: ({ held }) => ({ held }),
    secretsEndWithGame: true,
    isReveal: () => true,
    untimelyCodes: [],
    moveOf: ({ turn }) => ({ move: { type: 'Take', turn } }),
    redraw: () => null,
  },
});

const toAct = (state: any) => (state.turn - 1) % state.held.length;
