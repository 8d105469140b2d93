import { replay, sameJson, type FindGame, type RecordedEvent } from '@bluffhouse/engine';
import { resultOf } from './games.js';
import type { RoundTable, Tournament } from './tournament.js';

/** How a game's own stream differs from what its tournament recorded of it, or null if it does not. */
export function differenceAt(
  { plan }: Tournament,
  { playerIds, options, result }: RoundTable,
  stream: readonly RecordedEvent[],
  findGame: FindGame,
): 'missing' | 'seating' | 'options' | 'result' | 'not-taken-in' | null {
  const taken = result ? stream.slice(0, result.asOf + 1) : stream;
  const table = replay(taken, findGame);
  if (table?.arrangement?.tournamentId !== plan.tournamentId) return 'missing';
  const seated = table.seats.map(({ playerId }) => playerId);
  if (!sameJson(seated, playerIds)) return 'seating';
  if (table.game.id !== plan.game || !sameJson(table.options, options)) return 'options';
  const played = resultOf(table, taken);
  if (result && !sameJson(played, result)) return 'result';
  return taken.length < stream.length || (played && !result) ? 'not-taken-in' : null;
}
