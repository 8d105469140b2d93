import { findGame } from '@bluffhouse/catalog';
import { audit, isTableEvent, type GameEvent } from '@bluffhouse/engine';
import { gameNotFound } from '../tables/game-not-found.js';
import { readGame, type GameSource } from '../tables/game-source.js';
import { defineJob } from '../workers/job.js';

export const previousIdOf = (first: GameEvent): string | undefined =>
  isTableEvent(first) && first.type === 'GameCreated' ? first.data.previous?.gameId : undefined;

export const job = defineJob(import.meta.url, async (gameId: string, main: GameSource) => {
  const events = await readGame(main, gameId);
  if (!events[0]) throw gameNotFound();
  const previousId = previousIdOf(events[0]);
  return audit(events, findGame, previousId ? await readGame(main, previousId) : []);
});
