import type { EventStore } from '@bluffhouse/event-store';
import { startProxy } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { freshDatabase } from '../../../tools/test/database.js';
import { eventually, TestServer } from './harness.js';
import { openStoreOf, storedTypes } from './stores.js';

export const isReady = async (server: TestServer) => (await fetch(`${server.url}/health/ready`)).ok;

/** The presence that a socket was last told of. */
export const presenceOf = (socket) => socket.all('presence').at(-1)?.presence;

/** Servers on one database, each with a link of its own that a test can break. */
export class Nodes {
  private readonly running = new Set<TestServer>();
  private readonly links = [];

  private constructor(
    private readonly url: string,
    readonly sql: postgres.Sql,
    readonly store: EventStore,
    private readonly timing: object,
  ) {}

  static async open(timing = {}) {
    const url = await freshDatabase();
    return new Nodes(url, postgres(url), await openStoreOf(url), timing);
  }

  async start(env: Record<string, string> = {}, timing = {}) {
    const link = await startProxy(this.url);
    this.links.push(link);
    const server = await TestServer.start(
      { DATABASE_URL: link.url, LOG_LEVEL: 'silent', ...env },
      { ...this.timing, ...timing },
    );
    this.running.add(server);
    const stop = () => (this.running.delete(server), server.stop());
    const drain = () => (this.running.delete(server), server.drain());
    /** To the other nodes, this is what `kill -9` is. */
    const die = () => (link.refuse(), stop());
    return { server, link, stop, drain, die };
  }

  /** Two nodes that have heard of each other. */
  async pair(first: Record<string, string> = {}, second = first) {
    const [a, b] = [await this.start(first), await this.start(second)];
    const { id, players } = await a.server.table({ start: false });
    const sockets = [await players[0].follow(id), await players[1].on(b.server).follow(id)];
    await eventually(() => sockets.every((socket) => presenceOf(socket)?.connected.length === 2));
    return [a, b];
  }

  storedTypes(gameId: string) {
    return storedTypes(this.store, gameId);
  }

  async close() {
    for (const link of this.links) link.heal();
    await Promise.all([...this.running].map((server) => server.stop()));
    await Promise.all([...this.links.map((link) => link.close()), this.sql.end(), this.store.close()]);
  }
}
