import type { FlagList, FlagQuery } from '@bluffhouse/contracts';
import { Prisma, type Database, type FairPlayGame } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { PAGE_SIZE, splitPage } from '../moderation/paging.js';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { FAIR_PLAY_PROJECTION } from './fair-play.projection.js';
import { flagFrom, viewFlag, type FlagRow } from './flags.js';
import { asPairGames } from './pair-evidence.js';

const { sql } = Prisma;

/** `createdAt` is when it joined the list that it is in. */
type Listed = FlagRow & { readonly createdAt: Date };

const LATEST_CLEARINGS = sql`
  select * from core.flag_clearings clearing where not exists
    (select from core.flag_clearings where flag_id = clearing.flag_id and cleared_at > clearing.cleared_at)`;

/** A read model follows from the log alone, so what has come since a clearing is added up here. */
async function returnedFlags(database: Database): Promise<FlagRow[]> {
  const pairs = await database.$queryRaw<{ id: string; playerIds: string[]; games: FairPlayGame[] }[]>`
    select flag_id as id, player_ids as "playerIds",
      json_agg(json_build_object('endedAt', ended_at, 'discount', discount, 'sides', sides) order by number) as games
    from (${LATEST_CLEARINGS}) latest join read.fair_play_games on pair_id = flag_id and started_at > cleared_at
    group by flag_id, player_ids`;
  return pairs.flatMap(({ id, playerIds, games }) => {
    const dated = games.map((game) => ({ ...game, endedAt: new Date(game.endedAt) }));
    return flagFrom(id, playerIds, asPairGames(dated)) ?? [];
  });
}

function flagsIn(status: FlagQuery['status'], returned: readonly FlagRow[]): Prisma.Sql {
  const again = sql`
    select * from json_to_recordset(${JSON.stringify(returned)}::json)
      as (id uuid, "playerIds" uuid[], "flaggedAt" timestamptz, games int, peak int)`;
  if (status === 'cleared') {
    return sql`
      select flag_id as id, player_ids as "playerIds", flagged_at as "flaggedAt", games, peak, cleared_at as "createdAt"
      from (${LATEST_CLEARINGS}) latest where flag_id not in (select id from (${again}) again)`;
  }
  return sql`
    select *, "flaggedAt" as "createdAt" from (${again} union all
      select id, player_ids, flagged_at, games, peak from read.fair_play_pairs
      where flagged_at is not null and not exists (select from core.flag_clearings where flag_id = id)) raised`;
}

export class ListFlags extends Query<FlagList> {
  constructor(
    readonly staffId: string,
    readonly query: FlagQuery,
  ) {
    super();
  }
}

@QueryHandler(ListFlags)
export class ListFlagsHandler implements IQueryHandler<ListFlags> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, query: { status = 'open', cursor } }: ListFlags): Promise<FlagList> {
    const { database } = this.resources;
    const [returned, catchingUp] = await Promise.all([
      returnedFlags(database),
      isBehind(this.resources, FAIR_PLAY_PROJECTION),
    ]);
    const [past, order] = status === 'open' ? [sql`>`, sql`asc`] : [sql`<`, sql`desc`];
    const [time, lastId] = cursor?.split('_') ?? [];
    const after = cursor
      ? sql`("createdAt", id) ${past} (to_timestamp(${time}::numeric / 1000)::timestamptz(3), ${lastId}::uuid)`
      : sql`true`;
    const { rows, next } = splitPage(
      await database.$queryRaw<Listed[]>`
        select * from (${flagsIn(status, returned)}) flags
        where ${after} and ${staffId}::uuid <> all ("playerIds")
        order by "createdAt" ${order}, id ${order} limit ${PAGE_SIZE + 1}`,
    );
    const flags = await this.texts.joinForStaff((lookups) => rows.map((row) => viewFlag(row, status, lookups)));
    return { flags, next, catchingUp };
  }
}
