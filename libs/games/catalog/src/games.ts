import type { Game } from '@bluffhouse/engine';
import { liarsDice } from '@bluffhouse/liars-dice';

/** Every game that the platform serves, by id. */
export const GAMES = {
  'liars-dice': liarsDice,
} as const satisfies Record<string, Game>;
