import { randomUUID } from 'node:crypto';
import { playerId, type TestTable } from '@bluffhouse/engine/testing';
import type { EventStore } from '@bluffhouse/event-store';
import postgres from 'postgres';
import { eventually, succeeded, TestServer, type TestPlayer } from './harness.js';
import { openStoreOf } from './stores.js';

/** Makes a scripted table's game public or rated, which its script need not care about. */
export const amend = (test: TestTable, { visibility = 'private', rated = true } = {}) =>
  test.fork((event) => {
    const { type, data } = event;
    if (type === 'GameCreated') return { ...event, data: { ...data, settings: { ...data.settings, visibility } } };
    return type === 'GameStarted' ? { ...event, data: { ...data, rated } } : event;
  });

/** A server into whose log a test writes games with rolls and times of its own choosing. */
export class Stage {
  private constructor(
    readonly server: TestServer,
    readonly store: EventStore,
    readonly sql: postgres.Sql,
    readonly admin: TestPlayer,
  ) {}

  static async open(env: Record<string, string> = {}) {
    const server = await TestServer.start(env);
    const databaseUrl = server.env.DATABASE_URL;
    const sql = postgres(databaseUrl, { onnotice: () => {} });
    return new Stage(server, await openStoreOf(databaseUrl), sql, await server.admin());
  }

  close() {
    return Promise.all([this.server.stop(), this.store.close(), this.sql.end()]);
  }

  /** Appends what the log lacks of a scripted game, with `players` in the place of the script's. */
  async record(test: TestTable, players: { id: string }[], id: string = randomUUID()) {
    const ids = [[test.table.id, id], ...players.map((player, index) => [playerId(index), player.id])];
    const json = ids.reduce((text, [from, to]) => text.replaceAll(from, to), JSON.stringify(test.events));
    const stored = (await this.store.readStream(`game-${id}`)).length;
    const events = JSON.parse(json).map(({ type, data, metadata }) => ({ id: randomUUID(), type, data, metadata }));
    // A script's times are long past, so the server's own clock would otherwise play on in an open game.
    events.at(-1).metadata.deadline = null;
    await this.store.append(`game-${id}`, stored - 1, events.slice(stored));
    return id;
  }

  async status(name: string) {
    return succeeded(await this.admin.get('/admin/projections')).projections.find((each) => each.name === name);
  }

  caughtUp(name = 'stats') {
    return eventually(async () => {
      const { state, lag } = await this.status(name);
      return state === 'running' && lag.events === 0;
    });
  }

  /** Every row of one read model's tables. */
  async rows(prefix = 'stat') {
    const tables =
      await this.sql`select tablename from pg_tables where schemaname = 'read' and tablename like ${`${prefix}%`}`;
    const rows: Record<string, string[]> = {};
    for (const { tablename } of tables) {
      rows[tablename] = (await this.sql`select t::text from read.${this.sql(tablename)} t order by 1`.values()).flat();
    }
    return rows;
  }
}
