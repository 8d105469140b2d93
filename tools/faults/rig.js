import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { openEventStore } from '@bluffhouse/event-store';
import { canProxy, startProxy } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { startTemporaryPostgres } from '../temporary.js';
import { Node, spawnBluffhouse } from './node.js';
import { comesTrue } from './waiting.js';

const SETTINGS = { PORT: '0', RATE_LIMITS: 'off', BOT_DELAY_MS: '20', ADMIN_PASSWORD: 'only for the fault run' };

/** A temporary Postgres, perhaps an outside EventStoreDB, and two nodes that reach them through proxies. */
export class Rig {
  nodes = [];
  /** What should never happen: a crash, a 500, or a logged error that is no outage. */
  mishaps = [];
  #postgres;

  constructor(eventStoreUrl) {
    this.eventStoreUrl = eventStoreUrl;
  }

  async start() {
    const { eventStoreUrl } = this;
    this.#postgres = await startTemporaryPostgres({ onNotice: () => {} });
    const databaseUrl = this.#postgres.url;
    this.sql = postgres(databaseUrl, { max: 1 });
    this.store = await openEventStore({ databaseUrl, eventStoreUrl, timeoutMs: 30_000 });
    if (await this.store.head()) throw new Error('The store at EVENTSTORE_URL holds events. Use an empty one.');
    for (const name of ['A', 'B']) {
      const database = await startProxy(databaseUrl);
      const store = eventStoreUrl && canProxy(eventStoreUrl) ? await startProxy(eventStoreUrl) : undefined;
      const env = { ...SETTINGS, DATABASE_URL: database.url, EVENTSTORE_URL: store?.url ?? eventStoreUrl };
      this.nodes.push(new Node(name, env, store ? { database, store } : { database }, this.mishaps));
    }
    await Promise.all(this.nodes.map((node) => node.start()));
  }

  /** SIGINT is Postgres's fast shutdown, and SIGQUIT its immediate one. The embedded Postgres starts again by itself. */
  async restartPostgres(signal) {
    const { pidFile } = this.#postgres;
    const read = async () => (await readFile(pidFile, 'utf8').catch(() => '')).split('\n');
    const [before] = await read();
    if (!(Number(before) > 0)) throw new Error('Postgres is not running.');
    process.kill(Number(before), signal);
    const isBack = (lines) => lines[0] !== before && lines[7]?.trim() === 'ready';
    if (!(await comesTrue(async () => isBack(await read())))) throw new Error('Postgres did not start again.');
  }

  async rebuild() {
    const child = spawnBluffhouse('rebuild', { DATABASE_URL: this.#postgres.url, EVENTSTORE_URL: this.eventStoreUrl });
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    const [code] = await once(child, 'close');
    if (code !== 0) this.mishaps.push(`The rebuild failed: ${output}`);
  }

  stopNodes(signal) {
    return Promise.all(this.nodes.map((node) => node.stop(signal)));
  }

  async close() {
    await this.stopNodes('SIGKILL');
    await Promise.all(this.nodes.flatMap(({ links }) => Object.values(links).map((link) => link.close())));
    await Promise.all([this.store?.close(), this.sql?.end({ timeout: 1 })]);
    await this.#postgres?.stop();
  }
}
