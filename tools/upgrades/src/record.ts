// Records what later releases are held to: the OpenAPI document, or a backup with what it replays to.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { checkBackup, readSettings, restore, type ServerSettings, startServer } from '@bluffhouse/server';
import { ROOT, withTemporaryPostgres } from '@bluffhouse/test-support';
import { type FormatConfig, format } from 'oxfmt';
import { apiBreaks } from './api-breaks.js';
import type { OpenApiDocument } from './openapi.js';
import { type BackupLine, requestsFor } from './requests.js';
import { askerOf } from './results.js';

const RECORDED = join(ROOT, 'apps/server/test/recorded');

const readJson = async <T>(path: string): Promise<T> => JSON.parse(await readFile(path, 'utf8')) as T;

async function writeJson(filepath: string, value: object): Promise<void> {
  const style = await readJson<FormatConfig>(join(ROOT, '.oxfmtrc.json'));
  await mkdir(dirname(filepath), { recursive: true });
  await writeFile(filepath, (await format(filepath, JSON.stringify(value), style)).code);
  console.log(`Recorded ${filepath}`);
}

function refuse(message: string, exitCode = 1): number {
  console.error(message);
  return exitCode;
}

/** Runs `use` on a new server. `prepare` gets its settings before it starts. */
function withServer<T>(
  use: (url: string) => Promise<T>,
  prepare?: (settings: ServerSettings) => Promise<void>,
): Promise<T> {
  return withTemporaryPostgres(async (databaseUrl) => {
    const settings = { ...readSettings({ PORT: '0', RATE_LIMITS: 'off' }), databaseUrl };
    await prepare?.(settings);
    const server = await startServer(settings);
    return use(`http://127.0.0.1:${server.port}`).finally(() => server.close());
  });
}

async function recordApi(): Promise<number> {
  const path = join(RECORDED, 'openapi.json');
  const now = (await withServer(async (url) => (await fetch(`${url}/api/v1/openapi.json`)).json())) as OpenApiDocument;
  const breaks = existsSync(path) ? apiBreaks(await readJson(path), now) : [];
  if (breaks.length > 0) return refuse(`Nothing was recorded, since clients would break:\n${breaks.join('\n')}`);
  await writeJson(path, now);
  return 0;
}

async function recordLog(backupPath: string, name: string): Promise<number> {
  const folder = join(RECORDED, name);
  if (existsSync(folder)) return refuse(`${folder} exists. A recorded log never changes: choose another name.`);
  const { version: release } = await readJson<{ version: string }>(join(ROOT, 'package.json'));
  const quietly = { signal: new AbortController().signal, onProgress: () => {}, onRebuild: () => {} };
  const backup = await checkBackup({ ...quietly, path: backupPath, release });
  const text = gunzipSync(await readFile(backupPath)).toString();
  const lines = JSON.parse(`[${text.trimEnd().replaceAll('\n', ',')}]`) as BackupLine[];
  const results: Record<string, unknown> = {};
  const askAll = async (url: string): Promise<void> => {
    const ask = askerOf(url);
    for (const request of requestsFor(lines)) results[request] = await ask(request);
  };
  await withServer(askAll, (settings) => restore(settings, backup, quietly));
  await writeJson(join(folder, 'results.json'), results);
  await writeFile(join(folder, 'backup.jsonl'), text);
  return 0;
}

/** Resolves with the exit code. */
export async function record([what, backupPath, name]: string[]): Promise<number> {
  if (what === 'api') return recordApi();
  // npm runs a script in the project's folder, but a path means the folder that it was typed in.
  if (what === 'log' && backupPath && name) return recordLog(resolve(process.env.INIT_CWD ?? '', backupPath), name);
  return refuse('Usage: npm run record -- api\n       npm run record -- log BACKUP NAME', 2);
}
