import type { Sql } from 'postgres';

/** One pair is flagged, and one player suspected, for this many games. */
const GAMES_PER_FLAG = 1000;
/** The games of the flag of each kind that is opened. The others have 30. */
export const LONGEST_FLAG = 200;

const player = (n: string): string => `md5('player' || (${n}))::uuid`;

/** One player's openings in one game. Ten games in which each adds 3,000 raise a flag. */
const side = (sum: number, telling: object[] = []): object => ({ moves: 3, sums: [sum, sum, sum, sum], telling });
const TELLING = { round: 2, ratio: 450, detail: { quantity: 4, face: 5, own: 1, other: 3 } };
const HONEST = JSON.stringify([side(-500), side(-500)]);
const CHEATING = JSON.stringify([side(3000, [TELLING, TELLING]), side(3000, [TELLING, TELLING])]);
const LONG_SHOT = JSON.stringify({ round: 1, detail: { kind: 0, quantity: 10, face: 6, percent: 0 } });

/** Every other flag has been cleared halfway, and its players have gone on honestly. */
const flagsOf = (games: number): string => `
  create temp table flags as
  select f, md5('shared' || f)::uuid as shared_id, md5('thrown' || f)::uuid as thrown_id, f % 2 = 0 as is_cleared,
    array[${player('2 * f')}, ${player('2 * f + 1')}] as ids, case when f = 1 then ${LONGEST_FLAG} else 30 end as length
  from generate_series(1, ${games / GAMES_PER_FLAG}) f;

  create temp table flag_games as
  select flags.*, number, games.id, games.at, is_cleared and number > length / 2 as is_later
  from flags, generate_series(1, length) number, games where games.n = (f - 1) * ${GAMES_PER_FLAG} + number;

  insert into core.flag_clearings
  select flag_id, at + interval '1 minute', kind, ids, ids[1], flag_id, at, number, 70000
  from flag_games, lateral (values (shared_id, 'shared-hands'), (thrown_id, 'thrown-games')) kinds (flag_id, kind)
  where is_cleared and number = length / 2;`;

const SHARED_HANDS = `
  create temp table pair_games as
  select md5(a.player_id::text || b.player_id)::uuid as pair_id, array[a.player_id, b.player_id] as ids, a.id, a.at,
    '${HONEST}'::jsonb as sides, false as is_flagged
  from seats a join seats b on a.n = b.n and a.player_id < b.player_id where a.game = 'liars-dice'
  union all
  select shared_id, ids, id, at, (case when is_later then '${HONEST}' else '${CHEATING}' end)::jsonb, true from flag_games;

  insert into read.fair_play_games
  select pair_id, at, row_number() over (partition by pair_id order by at), id, 'liars-dice', at, 0, sides from pair_games;

  insert into read.fair_play_pairs
  select pair_id, ids, count(*), '[0, 0, 0, 0]', 70000 * is_flagged::int, min(at) filter (where is_flagged)
  from pair_games group by pair_id, ids, is_flagged;`;

const THROWN_GAMES = `
  insert into read.thrown_runs
  select thrown_id, thrown_id, ids[1], 'liars-dice', max(at), count(*), array[ids[2]],
    jsonb_agg(jsonb_build_object('gameId', id, 'startedAt', at, 'endedAt', at, 'seats', (
      select jsonb_agg(jsonb_build_object('playerId', ids[rank], 'rank', rank, 'young', false, 'walkedOutIn', null,
        'longShot', case when rank = 2 and not is_later then '${LONG_SHOT}'::jsonb end,
        'figures', '{"moves": 9, "longShots": 3}'::jsonb) order by rank)
      from generate_series(1, 2) rank)) order by number)
  from flag_games group by thrown_id, ids;

  update read.stat_games games set seats = jsonb_set(seats, '{1, playerId}', to_jsonb(ids[1]))
  from flag_games where games.id = flag_games.id;`;

/** Each player has a browser, a home network that four share, and one network that all share. */
const LINKS = `
  insert into core.sightings
  select id, md5(kind || place), kind, now(), now()
  from (select id, row_number() over (order by id) as n from core.players) players,
    lateral (values ('device', n), ('network', n / 4), ('network', -1)) places (kind, place);`;

const recordsOf = (regularId: string): string => `
  update read.stat_rivals set rated_games = played, rating_won = 1000 * (ahead - behind);

  insert into read.all_game_removals
  select a.id, b.player_id, a.player_id, a.game, 'forfeit', a.at
  from seats a join seats b using (n) where a.seat = 0 and b.seat = 1 and n % 50 = 0;

  insert into core.cases (id, game_id, game, round, word_filter, player_ids, status, outcome, opened_at, updated_at)
  select id, id, game, 1, false, array_agg(player_id), 'ruled', 'dismiss', at, at
  from seats where n % 50 = 0 group by id, game, at;

  insert into core.reports (id, player_id, kind, text_id, shown_whole, status, created_at)
  select id, player_id, 'cheating', id, true, case when n % 500 = 0 then 'open' else 'dismissed' end, at
  from seats where seat = 1 and n % 50 = 0;

  insert into core.complaints (report_id, reporter_id, category, game_ids, created_at)
  select id, '${regularId}', 'shared-hands', array[id], created_at from core.reports;

  insert into core.inbox_items (id, player_id, kind, key, facts, about_ids)
  select id, '${regularId}', 'report', id, jsonb_build_object('reportId', id, 'subject', kind, 'status', status),
    array[player_id]
  from core.reports where status <> 'open' order by created_at desc limit 100;`;

/** Adds evidence, flags, links, cases and reports to the games that `seed` has left in its temporary tables. */
export async function seedFairPlay(sql: Sql, games: number, regularId: string): Promise<void> {
  await sql.unsafe([flagsOf(games), SHARED_HANDS, THROWN_GAMES, LINKS, recordsOf(regularId)].join('')).simple();
}
