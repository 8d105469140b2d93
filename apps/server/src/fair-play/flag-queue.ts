import type { FlagStatus } from '@bluffhouse/contracts';
import { Prisma, type FairPlayGame } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import type { FlagRow } from './flags.js';
import { sharedFlagFrom } from './shared-hands/find-shared.js';
import { asPairGames } from './shared-hands/pair-evidence.js';
import { OpenThrownFlags } from './thrown-games/open-thrown.js';

const { sql } = Prisma;

const LATEST_CLEARINGS = sql`
  select * from core.flag_clearings clearing where not exists
    (select from core.flag_clearings where flag_id = clearing.flag_id and cleared_at > clearing.cleared_at)`;

export interface QueuedFlag extends FlagRow {
  readonly status: FlagStatus;
  /** When it got that status. */
  readonly createdAt: Date;
}

/** Puts the flags of every kind into one list. */
@Injectable()
export class FlagQueue {
  constructor(
    private readonly resources: Resources,
    private readonly thrown: OpenThrownFlags,
  ) {}

  /** A query for a `QueuedFlag` of each flag that is not about this member of staff. */
  async select(staffId: string): Promise<Prisma.Sql> {
    // A read model follows from the log alone, so a flag that depends on clearings or links is worked out here.
    const workedOut = (await Promise.all([this.returnedPairs(), this.thrown.all()])).flat();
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
      ) flags where ${staffId}::uuid <> all ("playerIds")`;
  }

  private async returnedPairs(): Promise<FlagRow[]> {
    const pairs = await this.resources.database.$queryRaw<{ id: string; playerIds: string[]; games: FairPlayGame[] }[]>`
      select flag_id as id, player_ids as "playerIds",
        json_agg(json_build_object('endedAt', ended_at, 'discount', discount, 'sides', sides) order by number) as games
      from (${LATEST_CLEARINGS}) latest join read.fair_play_games on pair_id = flag_id and started_at > cleared_at
      group by flag_id, player_ids`;
    return pairs.flatMap(({ id, playerIds, games }) => {
      const dated = games.map((game) => ({ ...game, endedAt: new Date(game.endedAt) }));
      return sharedFlagFrom(id, playerIds, asPairGames(dated)) ?? [];
    });
  }
}
