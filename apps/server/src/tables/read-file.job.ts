import { ALL_GAMES } from '@bluffhouse/catalog';
import { notFound, quote } from '@bluffhouse/contracts';
import type { FileReader } from '@bluffhouse/engine';
import { defineJob, jsonBytes } from '../workers/job.js';

interface Input {
  readonly gameId: string;
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly choices: unknown;
}

export function findReader(gameId: string, name: string): FileReader {
  const reader = new Map(Object.entries(ALL_GAMES.find((game) => game.id === gameId)?.fileReaders ?? {})).get(name);
  if (!reader) throw notFound('no-such-reader', `${quote(gameId)} has no file reader called ${quote(name)}.`);
  return reader;
}

export const job = defineJob(import.meta.url, async ({ gameId, name, bytes, choices }: Input) =>
  jsonBytes(await findReader(gameId, name)(bytes, choices)),
);
