import { Prisma, type Database } from '@bluffhouse/db';
import type { Resources } from '../platform/resources.js';
import { streamOf } from '../tables/game-log.js';
import { daysAgo, FIRST_ID, gamesInUse, namedTexts, ROWS_AT_ONCE, type Pruning } from './in-use.js';
import { inSteps } from './old-rows.js';

const { sql } = Prisma;

const GAMES_AT_ONCE = 50;
const UUIDS = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g;
/** The kinds outside games that can outlast the row that named them. Any other may be named in the log, or by nothing. */
const OF_REPORTS = ['name', 'report-comment'];

interface GameTexts {
  readonly gameId: string;
  readonly ids: string[];
}

const nextGames = (database: Database, after: string, before: Date): Promise<GameTexts[]> => database.$queryRaw`
  select game_id as "gameId", array_agg(id::text) as ids from core.texts text
  where game_id > ${after}::uuid and kind <> 'chat' and created_at < ${before} and game_id not in (${gamesInUse()})
    and not exists (select from read.swept_games where game_id = text.game_id and swept_to > text.created_at)
  group by game_id order by game_id limit ${GAMES_AT_ONCE}`;

/** Any mention counts, in whichever event or field. Without a stream nothing can be said, so all stays. */
async function missingFromStream({ store }: Resources, { gameId, ids }: GameTexts): Promise<string[]> {
  const events = await store.readStream(streamOf(gameId));
  const mentioned = new Set(JSON.stringify(events.map(({ data, metadata }) => [data, metadata])).match(UUIDS));
  return events.length === 0 ? [] : ids.filter((id) => !mentioned.has(id));
}

/** Text is stored before its events, so a move that lost a race or met an outage leaves some behind. */
export async function* pruneTexts(resources: Resources, days: number): Pruning {
  const { database } = resources;
  const before = daysAgo(days);
  const isUnnamed = sql`not exists (select from (${await namedTexts(database)}) named where named.id = text.id)`;

  yield* inSteps(
    () => database.$executeRaw`
      delete from core.texts where id in (
        select id from core.texts text
        where game_id is null and kind = any (${OF_REPORTS}::text[]) and created_at < ${before} and ${isUnnamed}
        limit ${ROWS_AT_ONCE} for update skip locked)`,
  );

  for (let after = FIRST_ID; ;) {
    const games = await nextGames(database, after, before);
    const last = games.at(-1);
    if (!last) return;
    const missing: string[] = [];
    for (const game of games) missing.push(...(await missingFromStream(resources, game)));
    const count = await database.$executeRaw`
      delete from core.texts text where id = any (${missing}::uuid[]) and ${isUnnamed}`;
    await database.$executeRaw`
      insert into read.swept_games select unnest(${games.map(({ gameId }) => gameId)}::uuid[]), ${before}::timestamptz
      on conflict (game_id) do update set swept_to = excluded.swept_to`;
    yield count;
    after = last.gameId;
  }
}
