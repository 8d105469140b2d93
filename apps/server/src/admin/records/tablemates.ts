import { ALL_GAMES } from '@bluffhouse/catalog';
import type { Tablemate } from '@bluffhouse/contracts';
import { Prisma, type Database } from '@bluffhouse/db';
import { SHARES_PER_POINT } from '../../stats/fold/rating-shares.js';

const { sql } = Prisma;

/** Each is one short range of an index. The third finds whom a player feeds. */
const LISTS = [
  sql`played > 0 order by played desc, opponent_id limit 10`,
  sql`rating_won > 0 order by rating_won desc, opponent_id limit 10`,
  sql`rating_won < 0 order by rating_won, opponent_id desc limit 5`,
];

type Row = Omit<Tablemate, 'name'> & { readonly game: string };

/** In each game: those met most often, those from whom most rating was won, and those to whom most was lost. */
export async function tablematesOf(database: Database, playerId: string): Promise<Row[]> {
  const lists = LISTS.map(
    (list) => sql`(select * from read.stat_rivals where player_id = ${playerId}::uuid and game = kind and ${list})`,
  );
  const rows = await database.$queryRaw<Row[]>`
    select game, opponent_id as "playerId", played, ahead, behind, rated_games as "ratedGames", rating_won as "ratingWon"
    from unnest(${ALL_GAMES.map(({ id }) => id)}::text[]) kind, lateral (${Prisma.join(lists, ' union ')}) mates
    order by rating_won desc, played desc, opponent_id`;
  return rows.map((row) => ({ ...row, ratingWon: Math.round(row.ratingWon / SHARES_PER_POINT) }));
}
