import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { openEventStore } from '@bluffhouse/event-store';
import postgres from 'postgres';
import { startStandIn } from '../../../libs/event-store/test/index.js';
import { emptyDatabase } from '../../../tools/test/database.js';
import { backUp, checkBackup, readSettings, restore } from '../src/index.js';
import { TestServer } from './harness.js';
import { ON_POSTGRES } from './stores.js';

export type Env = Record<string, string>;

const { version: release } = JSON.parse(readFileSync(join(__dirname, '../../../package.json'), 'utf8'));

export const quietly = { release, signal: new AbortController().signal, onProgress: () => {} };
export const settingsOf = (env: Env) => ({ ...readSettings(env), databaseUrl: env.DATABASE_URL });

/** Files, servers and stores that are cleared away after the file's tests. */
export function useScratch() {
  const folder = mkdtempSync(join(tmpdir(), 'bluffhouse-backups-'));
  const closers: (() => unknown)[] = [() => rmSync(folder, { recursive: true })];
  afterAll(async () => {
    for (const close of closers.reverse()) await close();
  });
  let files = 0;
  const path = () => join(folder, `${files++}.gz`);
  return {
    folder,
    path,
    file(content: string | Buffer) {
      const name = path();
      writeFileSync(name, content);
      return name;
    },
    /** Always the stand-in, since a real EventStoreDB is shared between the tests and so is never empty. */
    async empty(store = 'Postgres'): Promise<Env> {
      const DATABASE_URL = await emptyDatabase();
      if (store === 'Postgres') return { DATABASE_URL, ...ON_POSTGRES };
      const standIn = await startStandIn();
      closers.push(() => standIn.close());
      return { DATABASE_URL, EVENTSTORE_URL: standIn.url };
    },
    async backUp(env: Env, request = {}) {
      const name = path();
      await backUp(settingsOf(env), { ...quietly, path: name, ...request });
      return name;
    },
  };
}

export async function restoreInto(env: Env, path: string, request = {}) {
  const backup = await checkBackup({ ...quietly, path });
  const onRebuild = ({ failure }) => expect(failure).toBeNull();
  await restore(settingsOf(env), backup, { ...quietly, onRebuild, ...request }).finally(() => backup.reader.close());
}

export async function serving<T>(env: Env, work: (server: TestServer) => Promise<T>): Promise<T> {
  const server = await TestServer.start(env);
  return work(server).finally(() => server.stop());
}

export async function query(env: Env, text: string): Promise<any[]> {
  const sql = postgres(env.DATABASE_URL, { max: 1, onnotice: () => {} });
  return [...(await sql.unsafe(text).finally(() => sql.end()))];
}

/** Every row of a schema, by table. */
export async function rowsOf(env: Env, schema: string, like = '%') {
  const tables = await query(
    env,
    `select tablename from pg_tables where schemaname = '${schema}' and tablename like '${like}'`,
  );
  const selects = tables.map(
    ({ tablename }) => `select '${tablename} ' || t::text as row from ${schema}."${tablename}" t`,
  );
  return (await query(env, selects.join(' union all '))).map(({ row }) => row).sort();
}

export async function logOf(env: Env) {
  const store = await openEventStore(settingsOf(env));
  const events = await store.readAll(null, 100_000).finally(() => store.close());
  return events.map(({ id, stream, revision, type, data, metadata }) => ({
    id,
    stream,
    revision,
    type,
    data,
    metadata,
  }));
}

export const textOf = (path: string) =>
  String(path.endsWith('.gz') ? gunzipSync(readFileSync(path)) : readFileSync(path));

/** A backup's lines, without its checksum. */
export const linesOf = (path: string): any[] =>
  textOf(path)
    .trimEnd()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** A backup of these lines, with a checksum that is right. */
export function sealed(lines: object[]) {
  const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
  return `${text}{"sha256":"${createHash('sha256').update(text).digest('hex')}"}\n`;
}
