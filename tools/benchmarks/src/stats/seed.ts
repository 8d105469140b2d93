import type { Sql } from 'postgres';
import { seedFairPlay } from './seed-fair-play.js';

/** The other players grow with the games: each of them has about 60. */
const GAMES_PER_PLAYER = 20;

/**
 * Fills the read models with three-player games, one every five minutes up to now, and seats `regularId` at a tenth of
 * them. A seventh are Pants on Fire!, a third are public, and one in a thousand is void.
 */
export async function seed(sql: Sql, games: number, regularId: string): Promise<void> {
  const pool = games / GAMES_PER_PLAYER;
  const counters = JSON.stringify(Object.fromEntries(Array.from({ length: 20 }, (_, n) => [`counter${n}`, n])));
  const facts = `{"counters": ${counters}, "tries": [0, 4, 5], "fooled": [0, 2, 1]}`;
  const script = `
    set work_mem = '256MB'; set synchronous_commit = off; set jit = off;

    insert into core.players (id, name, username, password_hash)
    select md5('player' || n)::uuid, 'Player ' || n, 'player-' || n, 'none' from generate_series(0, ${pool - 1}) n;

    create temp table games as
    select n, md5('game' || n)::uuid as id, now() - (${games} - n) * interval '5 minutes' as at, n % 3 = 0 as is_public,
      case when n % 7 = 0 then 'pants-on-fire' else 'liars-dice' end as game,
      case when n % 1000 = 0 then 'voided' else 'finished' end as status
    from generate_series(1, ${games}) n;

    create temp table seats as
    select games.*, seat, 1 + (seat + abs(hashint4(n) % 3)) % 3 as rank,
      case when seat = 0 and n % 10 = 0 then '${regularId}'::uuid
        else md5('player' || (abs(hashint4(n) % ${pool}) + seat * (1 + n % 37)) % ${pool})::uuid end as player_id
    from games, generate_series(0, 2) seat;
    analyze games, seats;

    insert into read.stat_games
    select n, id, game, status, is_public, true, at, 9, 400, '{wildOnes}', (jsonb_agg(jsonb_build_object(
      'playerId', player_id, 'bot', null, 'rank', rank, 'facts', '${facts}'::jsonb,
      'before', '{"mu": 25000000, "sigma": 4000000}'::jsonb, 'change', '{"mu": 500000, "sigma": -9000}'::jsonb) order by seat))
    from seats group by n, id, game, status, is_public, at;

    insert into read.stat_history
    select a.player_id, b.player_id, a.game,
      case when a.status = 'voided' then 'void' when a.rank = 1 then 'won' else 'lost' end, a.is_public, a.at, n
    from seats a join seats b using (n) order by 1, 2, 3, 4, 5, 6;

    insert into read.stat_players
    select player_id, game, count(*), count(*) filter (where rank = 1), sum(rank), 1, 4, count(*), 25000000, 4000000,
      1000 + abs(hashtext(player_id::text) % 900), count(*), count(*) >= 5, '${counters}'
    from seats where status = 'finished' group by 1, 2;

    insert into read.stat_ratings
    select player_id, game, row_number() over (partition by player_id, game order by n), at, 1000 + n % 500
    from seats where status = 'finished';

    insert into read.stat_rivals
    select a.player_id, a.game, b.player_id, count(*), count(*) filter (where a.rank < b.rank),
      count(*) filter (where a.rank > b.rank), 4 * count(*), sum(a.rank)
    from seats a join seats b on a.n = b.n and a.seat <> b.seat where a.status = 'finished' group by 1, 2, 3;

    insert into read.stat_site
    select measure, bucket, game, count(*) from games, lateral (values ('day', at::date::text),
      ('minutes', (1 + n % 60)::text), ('rounds', (1 + n % 30)::text), ('variation', 'wildOnes')) b (measure, bucket)
    where status = 'finished' group by 1, 2, 3;

    insert into read.all_games (id, code, game, status, played_status, voided_by, seats, created_at)
    select id, 'C' || n, game, status, 'finished', '{}',
      jsonb_agg(jsonb_build_object('playerId', player_id, 'bot', null) order by seat), at
    from seats group by n, id, game, status, at;

    insert into read.all_game_players (player_id, created_at, game_id) select player_id, at, id from seats order by 1, 2;`;
  await sql.unsafe(script).simple();
  await seedFairPlay(sql, games, regularId);
  await sql`vacuum analyze`;
}
