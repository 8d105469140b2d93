import type { StatHistory, Transaction } from '@bluffhouse/db';
import { put, rowsOf } from '../../projections/bulk.js';
import { asEnded, peopleAt, resultOf, type EndedGame } from './ended-game.js';
import { asTotals, extendStreak, Ledger, type PlayerTotals } from './ledger.js';
import { ratingLineOf } from './rating-line.js';
import type { News } from './read-endings.js';

function historyOf(ended: EndedGame): StatHistory[] {
  const { game, isPublic, endedAt, sequence } = ended;
  const people = peopleAt(ended);
  return people.flatMap((seat) => {
    const row = { playerId: seat.playerId, game, result: resultOf(ended, seat), isPublic, endedAt, sequence };
    return people.map(({ playerId: withId }) => ({ ...row, withId }));
  });
}

async function dropHistory(transaction: Transaction, games: readonly EndedGame[]): Promise<void> {
  if (games.length === 0) return;
  await transaction.$executeRaw`
    delete from read.stat_history where (player_id, with_id, game, result, is_public, ended_at, sequence) in
      (select * from ${rowsOf('stat_history', games.flatMap(historyOf))})`;
}

async function recountStreaks({ statHistory }: Transaction, totals: PlayerTotals): Promise<void> {
  const { playerId, game } = totals;
  const where = { playerId, withId: playerId, game, result: { in: ['won', 'lost'] } };
  const results = await statHistory.findMany({ where, select: { result: true }, orderBy: { sequence: 'asc' } });
  totals.streak = totals.bestStreak = 0;
  for (const { result } of results) extendStreak(totals, result === 'won');
}

async function redrawRatings(transaction: Transaction, totals: PlayerTotals): Promise<void> {
  const { playerId, game } = totals;
  const line = await ratingLineOf(transaction, playerId, game);
  await transaction.statRating.deleteMany({ where: { playerId, game } });
  await put(transaction, 'stat_ratings', line);
  totals.ratingSteps = line.length;
}

/**
 * Takes a fixed number of statements however many games there are, and a few more for each player under a ruling.
 * Resolves with the game as each piece of news left it.
 */
export async function storeEndings(transaction: Transaction, news: readonly News[]): Promise<(EndedGame | null)[]> {
  const endings = news.flatMap(({ ending }) => ending ?? []);
  if (endings.length === 0) return [];
  const { statGame, statPlayer } = transaction;
  const stored = (await statGame.findMany({ where: { id: { in: endings.map(({ id }) => id) } } })).map(asEnded);
  const playerId = { in: [...new Set(endings.flatMap(peopleAt).map((seat) => seat.playerId))] };
  const game = { in: [...new Set(endings.map((ending) => ending.game))] };
  const players = await statPlayer.findMany({ where: { playerId, game } });
  const last = await statGame.findFirst({ select: { sequence: true }, orderBy: { sequence: 'desc' } });

  const ledger = new Ledger(stored, players.map(asTotals), last?.sequence ?? 0);
  const counted = news.map(({ ending, at }) => ending && ledger.enter(ending, at));

  const games = [...ledger.games.values()];
  await put(transaction, 'stat_games', games, { key: ['sequence'], change: 'replace' });
  await dropHistory(transaction, stored);
  await put(transaction, 'stat_history', games.flatMap(historyOf));
  for (const totals of ledger.amended) await recountStreaks(transaction, totals);
  await put(transaction, 'stat_ratings', ledger.ratings);
  for (const totals of ledger.rerated) await redrawRatings(transaction, totals);
  await put(transaction, 'stat_players', ledger.players.values(), { key: ['playerId', 'game'], change: 'replace' });
  const pair = ['playerId', 'game', 'opponentId'];
  await put(transaction, 'stat_rivals', ledger.rivals.values(), { key: pair, change: 'add' });
  await put(transaction, 'stat_site', ledger.site.values(), { key: ['measure', 'bucket', 'game'], change: 'add' });
  return counted;
}
