// Links are no part of the log. So this keeps every run of games that any links could make suspect, which is few of
// them, and the links of the day are applied when staff look.
import { findGame } from '@bluffhouse/catalog';
import type { ThrownPlayer, ThrownRun, Transaction } from '@bluffhouse/db';
import { conductIn, replay, type TableEvent } from '@bluffhouse/engine';
import { v5 } from 'uuid';
import { DAY_MS } from '../../platform/time.js';
import { put, take } from '../../projections/bulk.js';
import type { EndedStream } from '../../stats/fold/read-endings.js';
import { asRecorded } from '../../tables/game-log.js';
import { beatenIn, FLAG_SCORE, highestScoreOf, type RunGame, type RunSeat } from './suspicion.js';

/** An account is young until it has finished this many rated games, and the first of them is this old. */
const YOUNG = { games: 5, ms: 7 * DAY_MS };
/** It bounds a row. A longer run goes on as a new one. */
const LONGEST_RUN = 200;

type PlayerRow = Omit<ThrownPlayer, 'run'> & { readonly run: readonly RunGame[] };
export type RunRow = Omit<ThrownRun, 'games'> & { readonly games: readonly RunGame[] };

type RatedGame = Omit<RunGame, 'seats'> & { readonly game: string; readonly seats: readonly Omit<RunSeat, 'young'>[] };

const flagIdOf = (playerId: string, game: string): string => v5(`thrown-games ${playerId} ${game}`, v5.URL);

function ratedGameOf({ cause, stream }: EndedStream): RatedGame[] {
  const events = stream.map(asRecorded);
  const started = events.find(({ type }) => type === 'GameStarted');
  if (cause.type !== 'GameFinished' || !started || !(started.data as TableEvent<'GameStarted'>['data']).rated)
    return [];
  const table = replay(events, findGame);
  if (!table?.endedAt) return [];
  const seats = conductIn(table, events).map((conduct, seat) => ({
    playerId: table.seats[seat]?.playerId ?? '',
    rank: table.ranks?.[seat] ?? 0,
    ...conduct,
  }));
  return [{ gameId: table.id, game: table.game.id, startedAt: started.metadata.at, endedAt: table.endedAt, seats }];
}

const isYoung = (player: PlayerRow | undefined, at: string): boolean =>
  !player || player.games < YOUNG.games || Date.parse(at) - player.firstAt.getTime() < YOUNG.ms;

function withGame(before: PlayerRow, playerId: string, game: RunGame): PlayerRow {
  const { score: earlier, run } = before.run.length < LONGEST_RUN ? before : { score: 0, run: [] };
  const score = Math.max(0, earlier + highestScoreOf(game, playerId));
  return { ...before, games: before.games + 1, score, run: score > 0 ? [...run, game] : [] };
}

function runOf({ id: flagId, run }: PlayerRow, playerId: string, game: string): RunRow {
  return {
    id: v5(run[0]?.gameId ?? '', flagId),
    flagId,
    playerId,
    game,
    endedAt: new Date(run.at(-1)?.endedAt ?? ''),
    length: run.length,
    beatenIds: [...new Set(run.flatMap((each) => beatenIn(each, playerId).map((seat) => seat.playerId)))],
    games: run,
  };
}

export async function storeRuns(transaction: Transaction, ended: readonly EndedStream[]): Promise<void> {
  const rated = ended.flatMap(ratedGameOf);
  if (rated.length === 0) return;
  const ids = new Set(rated.flatMap(({ game, seats }) => seats.map(({ playerId }) => flagIdOf(playerId, game))));
  const players = new Map((await take<PlayerRow>(transaction, 'thrown_players', ids)).map((row) => [row.id, row]));
  const runs = new Map<string, RunRow>();
  for (const { game, ...played } of rated) {
    const seats = played.seats.map((seat) => ({
      ...seat,
      young: isYoung(players.get(flagIdOf(seat.playerId, game)), played.endedAt),
    }));
    for (const { playerId } of seats) {
      const id = flagIdOf(playerId, game);
      const before = players.get(id) ?? { id, games: 0, firstAt: new Date(played.endedAt), score: 0, run: [] };
      const after = withGame(before, playerId, { ...played, seats });
      players.set(id, after);
      if (after.score < FLAG_SCORE) continue;
      const run = runOf(after, playerId, game);
      runs.set(run.id, run);
    }
  }
  await put(transaction, 'thrown_players', players.values());
  await put(transaction, 'thrown_runs', runs.values(), { key: ['id'], change: 'replace' });
}
