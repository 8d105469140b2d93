import { readFile } from 'node:fs/promises';
import { type EventStore, openEventStore } from '@bluffhouse/event-store';
import {
  BLUFFHOUSE,
  canProxy,
  type Cleanup,
  Installation,
  postgresPidFile,
  type Proxy,
  startProxy,
  startTemporaryPostgres,
  type TemporaryPostgres,
} from '@bluffhouse/test-support';
import postgres, { type Sql } from 'postgres';
import type { Flags } from './flags.js';
import { Node } from './node.js';
import { comesTrue } from './waiting.js';

export const ADMIN_PASSWORD = 'only for the fault run';
const PROJECTING_NODES = 2;
const SETTINGS = { BOT_DELAY_MS: '20', ADMIN_PASSWORD, WEBHOOK_PRIVATE_ADDRESSES: 'on' };

/** A temporary Postgres, perhaps an outside EventStoreDB, and nodes that reach them through proxies. */
export class Rig {
  readonly nodes: Node[] = [];
  /** What should never happen: a crash, a 500, or a logged error that is no outage. */
  readonly mishaps: string[] = [];
  private readonly installation = new Installation({ isAttached: true });

  private constructor(
    private readonly database: TemporaryPostgres,
    readonly sql: Sql,
    readonly store: EventStore,
    readonly eventStoreUrl: string | undefined,
  ) {}

  static async start({ eventStoreUrl, nodes }: Flags, cleanup: Cleanup): Promise<Rig> {
    const database = await startTemporaryPostgres({ onNotice: () => {} });
    cleanup.add(() => database.stop());
    const sql = postgres(database.url, { max: 1 });
    cleanup.add(() => sql.end({ timeout: 1 }));
    const store = await openEventStore({ databaseUrl: database.url, eventStoreUrl, timeoutMs: 30_000 });
    cleanup.add(() => store.close());
    if (await store.head()) throw new Error('The store at EVENTSTORE_URL holds events. Use an empty one.');
    const rig = new Rig(database, sql, store, eventStoreUrl);
    for (const name of 'ABCDE'.slice(0, nodes)) await rig.addNode(name, cleanup);
    cleanup.add(() => rig.stopNodes('SIGKILL'));
    await Promise.all(rig.nodes.map((node) => node.start()));
    return rig;
  }

  /** SIGINT is Postgres's fast shutdown, and SIGQUIT its immediate one. The embedded Postgres starts again by itself. */
  async restartPostgres(signal: 'SIGINT' | 'SIGQUIT'): Promise<void> {
    const pidFile = postgresPidFile(this.database.dataDir);
    const read = async (): Promise<string[]> => (await readFile(pidFile, 'utf8').catch(() => '')).split('\n');
    const [before] = await read();
    if (!(Number(before) > 0)) throw new Error('Postgres is not running.');
    process.kill(Number(before), signal);
    const isBack = (lines: string[]): boolean => lines[0] !== before && lines[7]?.trim() === 'ready';
    if (!(await comesTrue(async () => isBack(await read())))) throw new Error('Postgres did not start again.');
  }

  async untilProjected(): Promise<void> {
    const hasCaughtUp = async (): Promise<boolean> => {
      const head = await this.store.head();
      return (await this.sql`select position from read.checkpoints`).every(({ position }) => position === head);
    };
    // The first query may be the one that finds its connection ended by a restart.
    await comesTrue(() => hasCaughtUp().catch(() => false));
  }

  async rebuild(): Promise<void> {
    const settings = { DATABASE_URL: this.database.url, EVENTSTORE_URL: this.eventStoreUrl };
    const run = this.installation.run(settings, [...BLUFFHOUSE, 'rebuild']);
    if ((await run.exited) !== 0) this.mishaps.push(`The rebuild failed: ${run.output}`);
  }

  async stopNodes(signal: NodeJS.Signals): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop(signal)));
  }

  private async addNode(name: string, cleanup: Cleanup): Promise<void> {
    const proxyTo = async (url: string): Promise<Proxy> => {
      const proxy = await startProxy(url);
      cleanup.add(proxy.close);
      return proxy;
    };
    const { eventStoreUrl } = this;
    const database = await proxyTo(this.database.url);
    const store = eventStoreUrl && canProxy(eventStoreUrl) ? await proxyTo(eventStoreUrl) : undefined;
    const PROJECTIONS = this.nodes.length < PROJECTING_NODES ? 'on' : 'off';
    const settings = {
      ...SETTINGS,
      PROJECTIONS,
      DATABASE_URL: database.url,
      EVENTSTORE_URL: store?.url ?? eventStoreUrl,
    };
    this.nodes.push(new Node(name, () => this.installation.run(settings), { database, store }, this.mishaps));
  }
}
