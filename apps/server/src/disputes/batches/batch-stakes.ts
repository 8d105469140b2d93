import type { Stake } from '@bluffhouse/contracts';
import type { VoidBatch } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import { ConflictOfInterest } from '../../moderation/conflict-of-interest.js';
import { Resources } from '../../platform/resources.js';
import { Tables } from '../../tables/tables.js';

@Injectable()
export class BatchStakes {
  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
    private readonly conflicts: ConflictOfInterest,
  ) {}

  /** A seat in one of its games, or in a game in play with its player. Having made it is none: one may own to a mistake. */
  async of(staffId: string, { id: batchId, playerId }: VoidBatch): Promise<Stake | null> {
    const own = await this.resources.database.case.findMany({ where: { batchId, playerIds: { has: staffId } } });
    let stake = await this.conflicts.overPlayer(staffId, playerId);
    for (const { gameId } of own) {
      if (stake?.barred) break;
      stake = (await this.conflicts.inGame(staffId, { table: await this.tables.current(gameId) })) ?? stake;
    }
    return stake;
  }
}
