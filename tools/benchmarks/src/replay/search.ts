import type { GameSearch } from '@bluffhouse/contracts';
import postgres, { type Sql } from 'postgres';
import type { Site } from './server.js';
import type { Timing } from './timing.js';

const GAMES = 100_000;
const PLAYERS = 50_000;
const RUNS = 15;

interface GameRow {
  id: string;
  code: string;
  seats: { playerId: string }[];
  created_at: Date;
}

interface PlayerRow {
  id: string;
  name: string;
}

/** Fills the read model directly: four seats a game, a game a minute, and one player in ten called Sam. */
async function seed(sql: Sql): Promise<{ middle: GameRow; player: PlayerRow }> {
  await sql.unsafe(`
    INSERT INTO core.players (id, name)
    SELECT md5('player' || n)::uuid, CASE WHEN n % 10 = 0 THEN 'Sam' ELSE 'Guest ' || md5(n::text)::varchar(8) END
    FROM generate_series(0, ${PLAYERS - 1}) AS n;
    INSERT INTO read.all_game_players (player_id, game_id, created_at)
    SELECT md5('player' || (n * 7 + seat * 1237) % ${PLAYERS})::uuid, md5('game' || n)::uuid, now() - n * interval '1 minute'
    FROM generate_series(1, ${GAMES}) AS n, generate_series(0, 3) AS seat;
    INSERT INTO read.all_games (id, code, game, status, played_status, voided_by, seats, created_at)
    SELECT id, upper(md5(n::text)::varchar(6)), (ARRAY['liars-dice', 'pants-on-fire'])[n % 2 + 1],
      CASE WHEN n % 5000 = 0 THEN 'voided' ELSE 'finished' END, 'finished', '{}',
      (SELECT jsonb_agg(jsonb_build_object('playerId', player_id, 'bot', null)) FROM read.all_game_players WHERE game_id = id),
      now() - n * interval '1 minute'
    FROM (SELECT n, md5('game' || n)::uuid AS id FROM generate_series(1, ${GAMES}) AS n) AS games;
    ANALYZE;`);
  const [middle] = await sql<[GameRow]>`SELECT * FROM read.all_games ORDER BY created_at OFFSET ${GAMES / 2} LIMIT 1`;
  const [player] = await sql<[PlayerRow]>`
    SELECT id, name FROM core.players WHERE id = ANY (${middle.seats.map(({ playerId }) => playerId)}) ORDER BY name`;
  return { middle, player };
}

export async function measureSearch({ databaseUrl, staff }: Site): Promise<Timing[]> {
  const sql = postgres(databaseUrl, { max: 1 });
  const { middle, player } = await seed(sql).finally(() => sql.end());
  const searches: Record<string, GameSearch> = {
    'the newest': {},
    'a deep page': { cursor: `${middle.created_at.getTime()}_${middle.id}` },
    'an id': { q: middle.id },
    'a code': { q: middle.code },
    "a player's id": { q: player.id },
    'a rare name': { q: player.name },
    'a common name': { q: 'sam' },
    'a name that 200 share': { q: 'guest 00' },
    'a rare status': { status: 'voided' },
    'a name, a game and a date': { q: 'sam', game: 'liars-dice', before: middle.created_at.toISOString() },
  };
  const rows: Timing[] = [];
  for (const [name, search] of Object.entries(searches)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const { games } = await staff.replays.search(search);
      if (games.length === 0) throw new Error(`Searching for ${name} found nothing.`);
      times.push(performance.now() - start);
    }
    rows.push({ what: `Search ${GAMES.toLocaleString('en')} games: ${name}`, times, targetMs: 50 });
  }
  return rows;
}
