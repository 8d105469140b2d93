// Records what later releases are held to: the OpenAPI document, or a backup with what it replays to.
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { setUp } from '../setup/index.js';
import { ROOT } from '../setup/workspace.js';
import { apiBreaks } from './api-breaks.js';
import { askerOf, requestsFor } from './results.js';

const RECORDED = join(ROOT, 'apps/server/test/recorded');

const [what, backupPath, name] = process.argv.slice(2);
if (what !== 'api' && !(what === 'log' && name)) {
  console.error('Usage: node tools/upgrades/record.js api\n       node tools/upgrades/record.js log BACKUP NAME');
  process.exit(2);
}

await setUp('server');
// Loaded only now, since they were just installed or compiled.
const { withTemporaryServer } = await import('../temporary.js');
const { checkBackup, restore } = await import('@bluffhouse/server');
const prettier = await import('prettier');

async function writeJson(filepath, value) {
  const options = { ...(await prettier.resolveConfig(filepath)), filepath };
  await mkdir(dirname(filepath), { recursive: true });
  await writeFile(filepath, await prettier.format(JSON.stringify(value), options));
  console.log(`Recorded ${filepath}`);
}

function refuse(message) {
  console.error(message);
  process.exit(1);
}

async function recordApi() {
  const path = join(RECORDED, 'openapi.json');
  const now = await withTemporaryServer({}, async (url) => (await fetch(`${url}/api/v1/openapi.json`)).json());
  const breaks = existsSync(path) ? apiBreaks(JSON.parse(await readFile(path, 'utf8')), now) : [];
  if (breaks.length > 0) refuse(`Nothing was recorded, since clients would break:\n${breaks.join('\n')}`);
  await writeJson(path, now);
}

async function recordLog() {
  const folder = join(RECORDED, name);
  if (existsSync(folder)) refuse(`${folder} exists. A recorded log never changes: choose another name.`);
  const { version: release } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
  const quietly = { signal: new AbortController().signal, onProgress() {}, onRebuild() {} };
  const backup = await checkBackup({ ...quietly, path: backupPath, release });
  const text = gunzipSync(await readFile(backupPath)).toString();
  const lines = JSON.parse(`[${text.trimEnd().replaceAll('\n', ',')}]`);
  const results = {};
  const askAll = async (url) => {
    const ask = askerOf(url);
    for (const request of requestsFor(lines)) results[request] = await ask(request);
  };
  await withTemporaryServer({ prepare: (settings) => restore(settings, backup, quietly) }, askAll);
  await writeJson(join(folder, 'results.json'), results);
  await writeFile(join(folder, 'backup.jsonl'), text);
}

await (what === 'api' ? recordApi() : recordLog());
process.exit(0);
