import type { TableProgress } from '@bluffhouse/contracts';
import {
  awaitedSeats,
  ENGINE_COMMAND_TYPES,
  hasEnded,
  holdOf,
  noShowSeats,
  runningDeadline,
  waitingFor,
  type ArrangedTable,
  type RecordedEvent,
  type Table,
} from '@bluffhouse/engine';
import type { GameResult } from './events.js';
import { directorPlays, entrantOf, type RoundTable, type Tournament } from './tournament.js';

/** What opens one of a tournament's tables. It is unrated, since a director's powers could decide it. */
export function tableFor(
  tournament: Tournament,
  { gameId, playerIds, options }: RoundTable,
): Omit<ArrangedTable, 'code' | 'seed' | 'game'> {
  const { tournamentId, directorId, settings, checkInSeconds } = tournament.plan;
  const entrants = playerIds.flatMap((playerId) => entrantOf(tournament, playerId) ?? []);
  const awaited = entrants.flatMap(({ playerId, checksIn }) => (checksIn ? [playerId] : []));
  return {
    gameId,
    options,
    settings: { rated: false, wordFilter: settings.wordFilter },
    players: entrants.map(({ playerId, entropy }) => ({ playerId, entropy })),
    arrangement: { tournamentId, directorId, directorPlays: directorPlays(tournament), awaited, checkInSeconds },
  };
}

/** Null until the game has ended. `events` are those that `table` was folded from. */
export function resultOf(table: Table, events: readonly RecordedEvent[]): GameResult | null {
  if (!hasEnded(table)) return null;
  const movers = events.flatMap(({ metadata: { actor, command } }) =>
    actor.kind === 'player' && !ENGINE_COMMAND_TYPES.includes(command) ? [actor.playerId] : [],
  );
  const neverCame = noShowSeats(table);
  // A short game can end before someone has missed enough clocks to be marked as away.
  const noShows = table.seats.flatMap(({ playerId, away, missedClocks }, seat) =>
    (away || missedClocks > 0 || neverCame.includes(seat)) && !movers.includes(playerId) ? [playerId] : [],
  );
  return { gameId: table.id, asOf: table.revision, ranks: table.status === 'finished' ? table.ranks : null, noShows };
}

/** It holds only what a spectator could see. */
export function progressOf(table: Table, number: number, connected: readonly string[]): TableProgress {
  const { game, state, progress } = table;
  const awaited = [...awaitedSeats(table), ...waitingFor(table)];
  const noShows = noShowSeats(table);
  const scores = state && (game.points?.of(state) ?? game.scores(state));
  return {
    gameId: table.id,
    number,
    status: table.status,
    round: progress.round,
    turn: progress.turn,
    askedAt: table.askedAt,
    deadline: runningDeadline(table),
    paused: table.pause !== null,
    hold: holdOf(table),
    unit: game.points?.unit ?? 'points',
    seats: table.seats.map(({ playerId, away, missedClocks }, seat) => ({
      playerId,
      awaited: awaited.includes(seat),
      away,
      noShow: noShows.includes(seat),
      connected: connected.includes(playerId),
      missedClocks,
      score: scores?.[seat] ?? null,
    })),
  };
}
