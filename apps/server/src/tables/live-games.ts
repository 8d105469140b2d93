import { hasEnded, type Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { isOutage } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import type { ListedGame } from './live-games.projection.js';
import { Tables } from './tables.js';

/** How long a read model that has failed is left alone, in polls. */
const REST_POLLS = 5;

function asRow(table: Table): ListedGame {
  const { id, code, game, status, options, settings, progress, hostId, seats, updatedAt } = table;
  const playerIds = seats.filter(({ bot, away }) => !bot && away !== 'removed').map(({ playerId }) => playerId);
  const { visibility, wordFilter, accountsOnly } = settings;
  const { rated } = status === 'lobby' ? settings : table;
  return {
    ...{ id, code, game: game.id, status, round: progress.round, options, visibility, wordFilter, accountsOnly },
    ...{ hostId: hostId ?? playerIds[0] ?? id, playerIds, rated, deadline: null },
    seats: seats.map(({ playerId, bot }) => ({ playerId, bot })),
    // A table does not know when it was opened.
    createdAt: new Date(updatedAt),
    updatedAt: new Date(updatedAt),
  };
}

/** Lets people find a table whatever becomes of the live-games read model. */
@Injectable()
export class LiveGames {
  /** Set while the read model is failing. */
  private retryAt: number | undefined;

  constructor(
    private readonly resources: Resources,
    private readonly tables: Tables,
  ) {}

  /** While `query` finds the read model locked or too slow, `choose` is given this node's open games, the latest first. */
  async find<Row>(query: () => Promise<Row[]>, choose: (games: ListedGame[]) => Row[]): Promise<Row[]> {
    const { health, timing } = this.resources;
    const rest = (): number => performance.now() + REST_POLLS * timing.pollMs;
    if (performance.now() >= (this.retryAt ?? 0)) {
      // One request tries again, and the others do not wait for it.
      this.retryAt &&= rest();
      try {
        const rows = await query();
        this.retryAt = undefined;
        return rows;
      } catch (error) {
        if (!isOutage(error) || !health.isUp) throw error;
        this.retryAt = rest();
      }
    }
    const open = this.tables.inMemory().filter((table) => !hasEnded(table));
    const rows = open.map(asRow);
    return choose(rows.sort((a, b) => b.updatedAt.getTime() - a.updatedAt.getTime()));
  }
}
