import type { GameSummary } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { forReader, type ForAll } from '../texts/texts.js';

/** Says whom a block keeps from whom. No answer to a player may show who has blocked them. */
@Injectable()
export class Blocks {
  constructor(private readonly resources: Resources) {}

  async has(playerId: string, blockedId: string): Promise<boolean> {
    return (await this.resources.database.block.count({ where: { playerId, blockedId } })) > 0;
  }

  /** Whether one of `others` has blocked the player, or the player has blocked one of them. */
  async keepsApart(playerId: string, others: string[]): Promise<boolean> {
    const blocks = await this.resources.database.block.count({
      where: {
        OR: [
          { playerId, blockedId: { in: others } },
          { blockedId: playerId, playerId: { in: others } },
        ],
      },
    });
    return blocks > 0;
  }

  /** Gives each of these viewers the tables whose hosts have not blocked them, at the cost of one query for all. */
  async filterFor(
    viewerIds: readonly string[],
    games: ForAll<GameSummary[]>,
  ): Promise<(viewerId: string) => GameSummary[]> {
    const rows = await this.resources.database.$queryRaw<{ pair: string }[]>`
      select player_id || ' ' || blocked_id as pair from core.blocks
      where player_id = any (string_to_array(${games.shared.map(({ hostId }) => hostId).join()}, ',')::uuid[])
        and blocked_id = any (string_to_array(${viewerIds.join()}, ',')::uuid[])`;
    const pairs = new Set(rows.map(({ pair }) => pair));
    return (viewerId) => forReader(games, viewerId).filter(({ hostId }) => !pairs.has(`${hostId} ${viewerId}`));
  }
}
