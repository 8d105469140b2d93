import { Refusal } from '@bluffhouse/contracts';
import { dueCommand, IDLE_CLOSE_MS, type Table } from '@bluffhouse/engine';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { LRUCache } from 'lru-cache';
import { Peers } from '../cluster/peers.js';
import { Alarms } from '../platform/alarms.js';
import { Loop } from '../platform/loop.js';
import { NodeEvents } from '../platform/node-events.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { sweepEveryMs } from '../platform/sweeps.js';
import { Presence } from '../presence/presence.js';
import { isRebuilding } from '../projections/checkpoints.js';
import { commandFor } from '../tables/commands/all-commands.js';
import { sourceOf } from '../tables/context.js';
import { liveGamesProjection } from '../tables/live-games.projection.js';
import { Tables } from '../tables/tables.js';

/** How long the other nodes leave a deadline to the node that took the table's last command. */
const STAND_BY_MS = 500;
const CHECKED_AT_ONCE = 20;
/** A game that cannot be read would otherwise fill the log with the same error every second. */
const REST_AFTER_FAULT_MS = 30_000;

/**
 * Acts on deadlines. A game in memory has a timer. A sweep of the live-games read model finds the rest, and retries
 * whatever failed; it only says where to look, and the game's stream decides.
 */
@Injectable()
export class Timekeeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly alarms = new Alarms();
  private readonly ring = (gameId: string): void => void (this.tables.isLeftToOthers(gameId) || this.check(gameId));
  private readonly faulty = new LRUCache<string, true>({ max: 10_000, ttl: REST_AFTER_FAULT_MS });
  private readonly sweeper: Loop;

  constructor(
    private readonly resources: Resources,
    private readonly peers: Peers,
    private readonly presence: Presence,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    events: NodeEvents,
  ) {
    this.sweeper = new Loop(
      sweepEveryMs(resources),
      (stopped) => this.sweep(stopped),
      (error) => logFailure(resources.logger, 'The sweep for deadlines failed', error),
    );
    events.on('table-changed', (table) => this.setAlarm(table, this.standByMs));
    events.on('command-accepted', (table) => peers.isAlone || this.setAlarm(table));
  }

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    this.alarms.stop();
    return this.sweeper.stop();
  }

  private get standByMs(): number {
    return this.peers.isAlone ? 0 : STAND_BY_MS;
  }

  private setAlarm({ id, deadline }: Table, laterMs = 0): void {
    if (deadline) this.alarms.set(id, Date.parse(deadline) + laterMs - Date.now(), this.ring);
    else this.alarms.clear(id);
  }

  /** Never rejects, so one table's failure stops no other's clock. */
  private async check(gameId: string): Promise<void> {
    if (this.faulty.has(gameId)) return;
    // Until it has heard from the others, a node cannot tell its own absence from an outage of the whole site.
    if (!this.peers.isSettled) return this.alarms.set(gameId, STAND_BY_MS, this.ring);
    try {
      const table = await this.tables.current(gameId);
      const upSince = Math.max(this.peers.upSince, this.presence.cutOffAt(table));
      const command = dueCommand(table, Date.now(), upSince);
      if (command) await this.commands.execute(commandFor(gameId, sourceOf({ kind: 'clock' }), command));
      else this.setAlarm(table);
    } catch (error) {
      if (!isOutage(error) && !(error instanceof Refusal)) this.faulty.set(gameId, true);
      logFailure(this.resources.logger, "A table's clock failed", error, { gameId });
    }
  }

  private async sweep(stopped: AbortSignal): Promise<void> {
    // A rebuild passes through games that are long over. Timers go on, and the first sweep after it finds the rest.
    if (await isRebuilding(this.resources.database, liveGamesProjection)) return;
    const idleSince = Date.now() - IDLE_CLOSE_MS;
    const reasons = [
      { deadline: { lte: new Date(Date.now() - this.standByMs) } },
      ...(this.peers.upSince <= idleSince ? [{ deadline: null, updatedAt: { lte: new Date(idleSince) } }] : []),
    ];
    const due = await this.resources.database.liveGame.findMany({ where: { OR: reasons }, select: { id: true } });
    while (due.length > 0 && !stopped.aborted) {
      await Promise.all(due.splice(0, CHECKED_AT_ONCE).map(({ id }) => this.check(id)));
    }
  }
}
