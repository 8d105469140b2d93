import { createHash, randomBytes } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { Entry, Header } from './format.js';

const CHUNK_CHARACTERS = 64 * 1024;

async function* textOf(lines: AsyncIterable<Header | Entry>): AsyncIterable<string> {
  const hash = createHash('sha256');
  let chunk = '';
  for await (const line of lines) {
    chunk += `${JSON.stringify(line)}\n`;
    if (chunk.length < CHUNK_CHARACTERS) continue;
    hash.update(chunk);
    yield chunk;
    chunk = '';
  }
  yield `${chunk}${JSON.stringify({ sha256: hash.update(chunk).digest('hex') })}\n`;
}

async function flushToDisk(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeBackup(path: string, lines: AsyncIterable<Header | Entry>): Promise<void> {
  const partial = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const file = await open(partial, 'wx', 0o600);
  try {
    await pipeline(textOf(lines), createGzip(), file.createWriteStream());
    await flushToDisk(partial);
    await rename(partial, path);
    // Some file systems cannot do this for a folder.
    await flushToDisk(dirname(path)).catch(() => undefined);
  } finally {
    await rm(partial, { force: true });
  }
}
