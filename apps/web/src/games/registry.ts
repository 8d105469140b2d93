import type { GameId } from '@bluffhouse/client';
import { liarsDiceScreens } from './liars-dice';
import { pantsOnFireScreens } from './pants-on-fire';
import type { GameScreens } from './screens';

export type * from './screens';

/** One line for each game, in the order that the home page offers them. A game without one does not compile. */
const SCREENS: { [Id in GameId]: GameScreens<Id> } = {
  'liars-dice': liarsDiceScreens,
  'pants-on-fire': pantsOnFireScreens,
};

// The pages hand each game only its own views, which a list of mixed games cannot say in its type.
export const GAMES = Object.values(SCREENS) as readonly GameScreens[];

export const screensOf = (game: string | null): GameScreens | undefined => GAMES.find(({ id }) => id === game);

/** A game that is newer than this page goes by its id. */
export const gameTitle = (game: string): string => screensOf(game)?.title ?? game;
