import { findGame } from '@bluffhouse/catalog';
import { againstRules, forbidden } from '@bluffhouse/contracts';
import { hasEnded, mayLookBack, replay } from '@bluffhouse/engine';
import { gameNotFound } from '../tables/game-not-found.js';
import { readGame, type GameSource } from '../tables/game-source.js';
import { defineJob, jsonBytes } from '../workers/job.js';
import { gameFileOf } from './game-file.js';

interface Input {
  readonly role: 'staff' | 'player';
  readonly playerId: string;
  readonly gameId: string;
}

export const job = defineJob(import.meta.url, async ({ role, playerId, gameId }: Input, main: GameSource) => {
  const events = await readGame(main, gameId);
  const table = replay(events, findGame);
  if (!table) throw gameNotFound();
  if (role === 'player' && !mayLookBack(table, playerId)) {
    throw forbidden('not-seated', 'Only its players can download a game.');
  }
  if (!hasEnded(table)) throw againstRules('not-ended', 'A game can be downloaded once it is over.');
  // An audit needs every choice that was made, so a file cannot leave out those that stay secret.
  if (role === 'player' && !table.game.replay.secretsEndWithGame) {
    throw forbidden('secrets-kept', "This game's record holds other players' secrets, so only staff can download it.");
  }
  return jsonBytes(gameFileOf(gameId, events));
});
