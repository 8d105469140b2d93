import type { FlagCount, FlagList, FlagQuery } from '@bluffhouse/contracts';
import { Prisma } from '@bluffhouse/db';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { PAGE_SIZE, splitPage } from '../moderation/paging.js';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { FAIR_PLAY_PROJECTION } from './fair-play.projection.js';
import { FlagQueue, type QueuedFlag } from './flag-queue.js';
import { viewFlag } from './flags.js';

const { sql } = Prisma;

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
    private readonly queue: FlagQueue,
    private readonly texts: Texts,
  ) {}

  async execute({
    staffId,
    query: { player, status = player ? undefined : 'open', cursor },
  }: ListFlags): Promise<FlagList> {
    const [all, catchingUp] = await Promise.all([
      this.queue.select(staffId),
      isBehind(this.resources, FAIR_PLAY_PROJECTION),
    ]);
    const [past, order] = status === 'open' ? [sql`>`, sql`asc`] : [sql`<`, sql`desc`];
    const [time, lastId] = cursor?.split('_') ?? [];
    const after = cursor
      ? sql`("createdAt", id) ${past} (to_timestamp(${time}::numeric / 1000)::timestamptz(3), ${lastId}::uuid)`
      : sql`true`;
    const inStatus = status ? sql`status = ${status}` : sql`true`;
    const ofPlayer = player ? sql`${player}::uuid = any ("playerIds")` : sql`true`;
    const { rows, next } = splitPage(
      await this.resources.database.$queryRaw<QueuedFlag[]>`
        select * from (${all}) listed where ${after} and ${inStatus} and ${ofPlayer}
        order by "createdAt" ${order}, id ${order} limit ${PAGE_SIZE + 1}`,
    );
    const flags = await this.texts.joinForStaff((lookups) => rows.map((row) => viewFlag(row, row.status, lookups)));
    return { flags, next, catchingUp };
  }
}

export class CountFlags extends Query<FlagCount> {
  constructor(readonly staffId: string) {
    super();
  }
}

@QueryHandler(CountFlags)
export class CountFlagsHandler implements IQueryHandler<CountFlags> {
  constructor(
    private readonly resources: Resources,
    private readonly queue: FlagQueue,
  ) {}

  async execute({ staffId }: CountFlags): Promise<FlagCount> {
    const all = await this.queue.select(staffId);
    const [count] = await this.resources.database.$queryRaw<FlagCount[]>`
      select count(*)::int as open from (${all}) listed where status = 'open'`;
    return count ?? { open: 0 };
  }
}
