import type { GameId } from '@bluffhouse/client';
import type { GameFacts, GameScreens, OwnScreens } from './screens';

/** Joins a game's screens to what its library says of it. The title gets a printer's apostrophe, like all our text. */
export const defineScreens = <Id extends GameId, Level extends string>(
  facts: GameFacts<Id, Level>,
  screens: OwnScreens<NoInfer<Id>, NoInfer<Level>>,
): GameScreens<Id> => ({ ...facts, title: facts.title.replaceAll("'", '’'), ...screens });
