import { randomUUID } from 'node:crypto';
import { findGame } from '@bluffhouse/catalog';
import { resolveOptions, textKeeper, type KeptText } from '@bluffhouse/engine';
import { readerOfLines } from '../texts/lines.js';
import { defineJob } from '../workers/job.js';

export interface OptionsToResolve {
  readonly gameId: string;
  readonly current: object;
  readonly input: object;
  readonly earlier?: { readonly carry: unknown; readonly lines: ReadonlyMap<string, string> };
}

export const job = defineJob(import.meta.url, ({ gameId, current, input, earlier }: OptionsToResolve) => {
  const texts: KeptText[] = [];
  const played = earlier && { carry: earlier.carry, readText: readerOfLines(earlier.lines) };
  const options = resolveOptions(findGame(gameId), current, input, textKeeper(texts, randomUUID), played);
  return Promise.resolve({ options, texts });
});
