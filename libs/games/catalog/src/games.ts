import type { Game } from '@bluffhouse/engine';
import { liarsDice } from '@bluffhouse/liars-dice';
import { pantsOnFire } from '@bluffhouse/pants-on-fire';

/** Every game that the platform serves, by id. */
export const GAMES = {
  'liars-dice': liarsDice,
  'pants-on-fire': pantsOnFire,
} as const satisfies Record<string, Game>;
