import type { Prisma, TableIncident } from '@bluffhouse/db';
import { hasEnded, peopleOf } from '@bluffhouse/engine';
import { Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { KeyedQueue } from '../platform/keyed-queue.js';
import { Loop } from '../platform/loop.js';
import { NodeEvents, type FailedCommand } from '../platform/node-events.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';
import { Tables } from '../tables/tables.js';

type Incident = Prisma.TableIncidentCreateManyInput;

/** A player's refusals and their connections each have this much room in a game, so a flood pushes out only itself. */
export const MAX_KEPT = 100;
const KEPT_FOR_MS = 30 * DAY_MS;
/** A click that comes too late for a game's last turn is still part of the game. */
const AFTER_END_MS = 60_000;
/** While the database is away, memory holds this many players' incidents and no more. */
const MAX_WAITING = 10_000;
const WRITE_EVERY_MS = 1000;
const SWEEP_EVERY_MS = 60 * 60_000;
const MAX_TURN = 2 ** 31 - 1;

/** Records refused commands and connections, from a game's start. It writes behind, so no command waits for it. */
@Injectable()
export class Incidents implements OnApplicationBootstrap, OnApplicationShutdown {
  private waiting = new Map<string, Incident[]>();
  private readonly writes = new KeyedQueue();
  private readonly loops = [
    new Loop(
      WRITE_EVERY_MS,
      () => this.write(),
      (error) => this.report(error),
    ),
    new Loop(
      SWEEP_EVERY_MS,
      () => this.sweep(),
      (error) => this.report(error),
    ),
  ];

  constructor(
    private readonly resources: Resources,
    tables: Tables,
    events: NodeEvents,
  ) {
    events.on('command-failed', (failed) => this.noteRefusal(failed));
    events.on('visit-changed', (gameId, playerId, connected) => {
      const table = tables.peek(gameId);
      if (table?.status !== 'playing' || !peopleOf(table).includes(playerId)) return;
      this.add({ gameId, playerId, kind: connected ? 'connected' : 'disconnected', at: new Date() });
    });
  }

  onApplicationBootstrap(): void {
    for (const loop of this.loops) loop.start();
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
    await this.write().catch((error: unknown) => this.report(error));
  }

  async of(gameId: string): Promise<TableIncident[]> {
    await this.write();
    return this.resources.database.tableIncident.findMany({ where: { gameId }, orderBy: { id: 'asc' } });
  }

  private noteRefusal({ table, playerId, command, code, receivedAt }: FailedCommand): void {
    if (!table.state || !peopleOf(table).includes(playerId)) return;
    if (hasEnded(table) && receivedAt > Date.parse(table.endedAt ?? table.updatedAt) + AFTER_END_MS) return;
    const turn = 'turn' in command && command.turn !== undefined ? Math.min(command.turn, MAX_TURN) : null;
    const at = new Date(receivedAt);
    this.add({ gameId: table.id, playerId, kind: 'refused', at, command: command.type, code, turn });
  }

  private add(incident: Incident): void {
    const key = `${incident.gameId} ${incident.playerId} ${incident.kind === 'refused'}`;
    const earlier = this.waiting.get(key);
    if (!earlier && this.waiting.size >= MAX_WAITING) return;
    this.waiting.set(key, [...(earlier ?? []), incident].slice(-MAX_KEPT));
  }

  private write(): Promise<void> {
    return this.writes.run('all', async () => {
      const data = [...this.waiting.values()].flat();
      if (data.length === 0) return;
      this.waiting = new Map();
      const gameIds = [...new Set(data.map(({ gameId }) => gameId))];
      const { database } = this.resources;
      const trim = database.$executeRaw`
        DELETE FROM core.table_incidents WHERE id IN (
          SELECT id FROM (
            SELECT id, row_number() OVER (PARTITION BY game_id, player_id, kind = 'refused' ORDER BY id DESC) AS place
            FROM core.table_incidents WHERE game_id = ANY (${gameIds}::uuid[])
          ) AS ranked WHERE place > ${MAX_KEPT})`;
      // As one parameter: when thousands lose their sockets at once, `createMany` would hold up every table.
      const insert = database.$executeRaw`
        INSERT INTO core.table_incidents (game_id, player_id, kind, at, command, code, turn)
        SELECT * FROM json_to_recordset(${JSON.stringify(data)}::json)
          AS incident ("gameId" uuid, "playerId" uuid, kind text, at timestamptz, command text, code text, turn integer)`;
      try {
        await database.$transaction([insert, trim]);
      } catch (error) {
        // An outage is when moves go missing, so what it refused is kept for the next try.
        const since = [...this.waiting.values()].flat();
        this.waiting = new Map();
        for (const incident of [...data, ...since]) this.add(incident);
        throw error;
      }
    });
  }

  private sweep(): Promise<unknown> {
    return this.resources.database.tableIncident.deleteMany({
      where: { at: { lt: new Date(Date.now() - KEPT_FOR_MS) } },
    });
  }

  private report(error: unknown): void {
    logFailure(this.resources.logger, 'The record of incidents could not be written', error);
  }
}
