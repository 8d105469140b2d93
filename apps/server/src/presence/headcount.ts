import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Peers } from '../cluster/peers.js';
import { Sessions } from '../http/auth/sessions.js';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';

const REPORT_EVERY_MS = 5000;
/** A row this old was left by a node that is gone. */
const STALE_MS = 3 * REPORT_EVERY_MS;

/** Knows who has a socket open, on any node. */
@Injectable()
export class Headcount implements OnApplicationBootstrap, OnModuleDestroy {
  private reportedAnyone = false;
  private readonly loop = new Loop(
    REPORT_EVERY_MS,
    () => this.report(this.peers.isAlone ? [] : this.sessions.online()),
    (error) => logFailure(this.resources.logger, 'The players online could not be reported', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly sessions: Sessions,
    private readonly peers: Peers,
  ) {}

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  async among(playerIds: readonly string[]): Promise<Set<string>> {
    const here = playerIds.filter((playerId) => this.sessions.isOnline(playerId));
    if (this.peers.isAlone) return new Set(here);
    const elsewhere = await this.resources.database.$queryRaw<{ id: string }[]>`
      select id::text from read.online_players, unnest(player_ids) id
      where node = any (${this.peers.others()}::uuid[]) and id = any (${playerIds}::uuid[])`;
    return new Set([...here, ...elsewhere.map(({ id }) => id)]);
  }

  /** Each of them once. */
  async count(): Promise<number> {
    const where = { node: { in: this.peers.others() } };
    const elsewhere = await this.resources.database.onlinePlayers.findMany({ where });
    return new Set([...this.sessions.online(), ...elsewhere.flatMap(({ playerIds }) => playerIds)]).size;
  }

  private async report(playerIds: string[]): Promise<void> {
    if (playerIds.length === 0 && !this.reportedAnyone) return;
    const { database } = this.resources;
    // As one string, since Prisma is slow with a list of thousands.
    await database.$executeRaw`
      insert into read.online_players (node, player_ids, seen_at)
      values (${this.peers.self}::uuid, string_to_array(${playerIds.join()}, ',')::uuid[], ${new Date()})
      on conflict (node) do update set player_ids = excluded.player_ids, seen_at = excluded.seen_at`;
    await database.onlinePlayers.deleteMany({ where: { seenAt: { lt: new Date(Date.now() - STALE_MS) } } });
    this.reportedAnyone = playerIds.length > 0;
  }
}
