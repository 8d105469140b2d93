import { APPEAL_DAYS } from '@bluffhouse/contracts';
import { Prisma, type Transaction } from '@bluffhouse/db';
import { WAITING } from '../disputes/cases.js';
import { DAY_MS } from '../platform/time.js';

const { sql, raw, join } = Prisma;

export const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

/** A case counts as open while it waits for staff, or its ruling can be appealed. */
export const openCases = (): Prisma.Sql => sql`
  select game_id, player_ids from core.cases
  where status = any (${WAITING}::text[]) or (status = 'ruled' and updated_at > ${daysAgo(APPEAL_DAYS)})`;

/** The games that are being played, or that staff may yet have to look into. */
export const gamesInUse = (): Prisma.Sql => sql`
  select id from read.live_games
  union select game_id from (${openCases()}) open
  union select game_id from core.reports where status = 'open' and game_id is not null
  union select unnest(game_ids) from core.complaints join core.reports on id = report_id where status = 'open'`;

/**
 * A query for each text that a core table names, chat aside. It comes from the catalogue, so that a new column keeps
 * its texts without anyone having to remember this.
 */
export async function namedTexts(database: Transaction): Promise<Prisma.Sql> {
  const columns = await database.$queryRaw<{ select: string }[]>`
    select format('select %I as id from core.%I', column_name, table_name) as select from information_schema.columns
    where table_schema = 'core' and table_name <> 'chat_lines' and data_type = 'uuid'
      and column_name ~ '(text|note|reason|comment|name)_id$'`;
  return join(
    columns.map(({ select }) => raw(select)),
    ' union all ',
  );
}

/** Deletes a little at a time, and yields how much, so that a sweep can stop between any two steps. */
export type Pruning = AsyncIterable<number>;

export const FIRST_ID = '00000000-0000-0000-0000-000000000000';
export const ROWS_AT_ONCE = 2000;
