import type { Database } from '@bluffhouse/db';
import { SESSION_IDLE_DAYS } from '../http/auth/tokens.js';
import type { Resources } from '../platform/resources.js';
import { daysAgo, gamesInUse, namedTexts, ROWS_AT_ONCE, type Pruning } from './in-use.js';

/** Repeats a deletion of at most `ROWS_AT_ONCE` rows until it finds fewer. */
export async function* inSteps(step: () => Promise<number>): Pruning {
  for (let count = ROWS_AT_ONCE; count === ROWS_AT_ONCE;) yield (count = await step());
}

/** A line that was reported or hidden stays, as the evidence for what staff did. */
export async function* pruneChat(database: Database, days: number): Pruning {
  const named = await namedTexts(database);
  yield* inSteps(
    () => database.$executeRaw`
      with due as (
        select id, text_id from core.chat_lines line
        where sent_at < ${daysAgo(days)} and game_id not in (${gamesInUse()})
          and not exists (select from (${named}) named where named.id = line.text_id)
        order by sent_at limit ${ROWS_AT_ONCE} for update skip locked
      ), words as (delete from core.texts where id in (select text_id from due))
      delete from core.chat_lines where id in (select id from due)`,
  );
}

/** A session ends when it has long gone unused, and one of staff also at a certain age. */
export function pruneSessions({ database, settings: { staffSessionHours } }: Resources, days: number): Pruning {
  const staffBegunBefore = staffSessionHours ? daysAgo(days + staffSessionHours / 24) : null;
  return inSteps(
    () => database.$executeRaw`
      delete from core.sessions where id in (
        select id from core.sessions where last_used_at < ${daysAgo(SESSION_IDLE_DAYS + days)}
          or (created_at < ${staffBegunBefore}::timestamptz and player_id in (select id from core.players where role <> 'player'))
        limit ${ROWS_AT_ONCE} for update skip locked)`,
  );
}
