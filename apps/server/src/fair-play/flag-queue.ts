import type { FlagStatus } from '@bluffhouse/contracts';
import { Prisma, type Database } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { NIL } from 'uuid';
import { LATEST_CLEARINGS, type FlagRow } from './flags.js';
import { ReturnedPairs } from './shared-hands/returned-pairs.js';
import { OpenThrownFlags } from './thrown-games/open-thrown.js';

const { sql } = Prisma;

export interface QueuedFlag extends FlagRow {
  readonly status: FlagStatus;
  /** When it got that status. */
  readonly createdAt: Date;
}

/** Puts the flags of every kind into one list. */
@Injectable()
export class FlagQueue {
  constructor(
    private readonly returned: ReturnedPairs,
    private readonly thrown: OpenThrownFlags,
  ) {}

  /** Every two players who are named in the same open flag. */
  async openPairs(database: Database): Promise<[string, string][]> {
    const flags = await database.$queryRaw<{ playerIds: string[] }[]>`
      select "playerIds" from (${await this.select(NIL)}) queued where status = 'open'`;
    return flags.flatMap(({ playerIds }) =>
      playerIds.flatMap((a, index) => playerIds.slice(index + 1).map((b): [string, string] => [a, b])),
    );
  }

  /** A query for a `QueuedFlag` of each flag that is not about this member of staff. */
  async select(staffId: string): Promise<Prisma.Sql> {
    return sql`select * from (${await this.all()}) flags where ${staffId}::uuid <> all ("playerIds")`;
  }

  async all(): Promise<Prisma.Sql> {
    // A read model follows from the log alone, so a flag that depends on clearings or links is worked out here.
    const workedOut = (await Promise.all([this.returned.all(), this.thrown.all()])).flat();
    const open = sql`
      select * from json_to_recordset(${JSON.stringify(workedOut)}::json)
        as (id uuid, kind text, "playerIds" uuid[], "flaggedAt" timestamptz, games int, peak int)`;
    return sql`
      select * from (
        select 'open' as status, *, "flaggedAt" as "createdAt" from (${open} union all
          select id, 'shared-hands', player_ids, flagged_at, games, peak from read.fair_play_pairs
          where flagged_at is not null and not exists (select from core.flag_clearings where flag_id = id)) raised
        union all
        select 'cleared', flag_id, kind, player_ids, flagged_at, games, peak, cleared_at
        from (${LATEST_CLEARINGS}) latest where flag_id not in (select id from (${open}) again)
      ) flags`;
  }
}
