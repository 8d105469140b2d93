import { Prisma, type StatHistory, type Transaction } from '@bluffhouse/db';
import { asEnded, peopleAt, resultOf, type EndedGame } from './ended-game.js';
import { asTotals, extendStreak, Ledger, type PlayerTotals } from './ledger.js';
import type { News } from './read-endings.js';

type StatTable = `stat_${'games' | 'history' | 'players' | 'ratings' | 'rivals' | 'site'}`;

const columnOf = (field: string): string => field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

/** Many rows as one parameter, which is several times faster than `createMany`. */
function rowsOf(table: StatTable, rows: readonly object[]): Prisma.Sql {
  const columns = Object.keys(rows[0] ?? {}).map((field) => [field, columnOf(field)] as const);
  const named = rows.map((row) => Object.fromEntries(columns.map(([field, name]) => [name, Reflect.get(row, field)])));
  return Prisma.sql`json_populate_recordset(null::read.${Prisma.raw(table)}, ${JSON.stringify(named)}::json)`;
}

interface Upsert {
  readonly key: readonly string[];
  readonly change: 'replace' | 'add';
}

function onConflict(row: object, { key, change }: Upsert): string {
  const columns = Object.keys(row)
    .filter((field) => !key.includes(field))
    .map(columnOf);
  const sets = columns.map((name) => `${name} = excluded.${name}${change === 'add' ? ` + old.${name}` : ''}`);
  return `on conflict (${key.map(columnOf).join()}) do update set ${sets.join()}`;
}

async function put(transaction: Transaction, table: StatTable, rows: Iterable<object>, upsert?: Upsert): Promise<void> {
  const all = [...rows];
  if (!all[0]) return;
  const conflict = Prisma.raw(upsert ? onConflict(all[0], upsert) : '');
  await transaction.$executeRaw`
    insert into read.${Prisma.raw(table)} as old select * from ${rowsOf(table, all)} ${conflict}`;
}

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

/** Takes a fixed number of statements however many games there are, and one more for each streak to recount. */
export async function storeEndings(transaction: Transaction, news: readonly News[]): Promise<void> {
  if (news.length === 0) return;
  const { statGame, statPlayer } = transaction;
  const endings = news.map(({ ending }) => ending);
  const stored = (await statGame.findMany({ where: { id: { in: endings.map(({ id }) => id) } } })).map(asEnded);
  const playerId = { in: [...new Set(endings.flatMap(peopleAt).map((seat) => seat.playerId))] };
  const game = { in: [...new Set(endings.map((ending) => ending.game))] };
  const players = await statPlayer.findMany({ where: { playerId, game } });
  const last = await statGame.findFirst({ select: { sequence: true }, orderBy: { sequence: 'desc' } });

  const ledger = new Ledger(stored, players.map(asTotals), last?.sequence ?? 0);
  for (const { ending, at } of news) ledger.enter(ending, at);

  const games = [...ledger.games.values()];
  await put(transaction, 'stat_games', games, { key: ['sequence'], change: 'replace' });
  await dropHistory(transaction, stored);
  await put(transaction, 'stat_history', games.flatMap(historyOf));
  for (const totals of ledger.amended) await recountStreaks(transaction, totals);
  await put(transaction, 'stat_players', ledger.players.values(), { key: ['playerId', 'game'], change: 'replace' });
  await put(transaction, 'stat_ratings', ledger.ratings);
  const pair = ['playerId', 'game', 'opponentId'];
  await put(transaction, 'stat_rivals', ledger.rivals.values(), { key: pair, change: 'add' });
  await put(transaction, 'stat_site', ledger.site.values(), { key: ['measure', 'bucket', 'game'], change: 'add' });
}
