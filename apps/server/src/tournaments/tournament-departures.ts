import { Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClusterBus } from '../cluster/cluster-bus.js';
import { Resources } from '../platform/resources.js';
import { sourceOf } from '../tables/context.js';
import { RunTournamentCommand } from './run-tournament-command.js';
import { TournamentManager } from './tournament-manager.js';

/** Tells their tournaments of a banned or erased player at once. Whomever this misses, the next seating leaves out. */
@Injectable()
export class TournamentDepartures {
  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly manager: TournamentManager,
    cluster: ClusterBus,
  ) {
    cluster.on('departure', ([playerId]) => this.leaveAll(playerId));
  }

  private async leaveAll(playerId: string): Promise<void> {
    const { database } = this.resources;
    const involved = await database.$queryRaw<{ id: string }[]>`
      select id::text from read.tournament_players join read.tournaments on id = tournament_id
      where player_id = ${playerId}::uuid and not withdrawn and ended_at is null
      union select id::text from read.tournaments where director_id = ${playerId}::uuid and ended_at is null`;
    for (const { id } of involved) {
      const isErased = (await database.player.count({ where: { id: playerId } })) === 0;
      const seeOut = new RunTournamentCommand(id, sourceOf({ kind: 'clock' }), { type: 'SeeOut', playerId, isErased });
      try {
        await this.manager.follow(await this.commands.execute(seeOut));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  }
}
