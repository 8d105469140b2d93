import type { Game } from '@bluffhouse/engine';

/** Every game that the platform serves, by id. */
export const GAMES = {} as const satisfies Record<string, Game>;
