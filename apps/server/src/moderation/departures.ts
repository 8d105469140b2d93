import { Refusal } from '@bluffhouse/contracts';
import { hasEnded, seatOf } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { asActor } from '../http/auth/caller.js';
import { Alarms } from '../platform/alarms.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { LeaveGame } from '../tables/commands/any-game.js';
import { sourceOf } from '../tables/context.js';
import { Tables } from '../tables/tables.js';

const RETRY_MS = 2000;

/** Takes a banned or erased player from their tables by the ordinary command, so that nobody waits for them. */
@Injectable()
export class Departures implements OnModuleDestroy {
  private readonly retries = new Alarms();

  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly cluster: ClusterBus,
  ) {
    cluster.on('departure', ([playerId]) => this.leaveAll(playerId));
  }

  /** The read model may not know of a seat just taken, but the node that gave it does, so every node looks. */
  seeOut(playerId: string): Promise<void> {
    return this.cluster.send('departure', playerId);
  }

  onModuleDestroy(): void {
    this.retries.stop();
  }

  private async leaveAll(playerId: string): Promise<void> {
    try {
      const where = { playerIds: { has: playerId } };
      const listed = await this.resources.database.liveGame.findMany({ where, select: { id: true } });
      const inMemory = this.tables.inMemory().filter((table) => !hasEnded(table) && seatOf(table, playerId) !== null);
      for (const gameId of new Set([...listed, ...inMemory].map(({ id }) => id))) await this.leave(gameId, playerId);
    } catch {
      this.retries.set(playerId, RETRY_MS, () => void this.leaveAll(playerId));
    }
  }

  private async leave(gameId: string, playerId: string): Promise<void> {
    try {
      await this.commands.execute(new LeaveGame(gameId, sourceOf(asActor({ playerId })), { type: 'LeaveGame' }));
    } catch (error) {
      if (isOutage(error) || (error instanceof Refusal && error.status >= 429)) throw error;
      // Any other refusal means that they have no seat there any more.
      if (!(error instanceof Refusal)) logFailure(this.resources.logger, 'A seat cannot be left', error, { gameId });
    }
  }
}
