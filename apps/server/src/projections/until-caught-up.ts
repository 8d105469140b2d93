import { setTimeout as sleep } from 'node:timers/promises';
import type { Resources } from '../platform/resources.js';
import { ageOf } from './status.js';

const LOOK_EVERY_MS = 50;

/** Waits until a read model holds all that the log held at the call. False if that takes too long. */
export async function untilCaughtUp(
  { database, store }: Resources,
  projection: string,
  patienceMs: number,
): Promise<boolean> {
  const askedAt = performance.now();
  for (let waitedMs = 0; waitedMs < patienceMs; waitedMs = performance.now() - askedAt) {
    const checkpoint = await database.checkpoint.findUnique({ where: { projection } });
    const [next] = await store.readAll(checkpoint?.position ?? null, 1);
    // On a busy site there is always a next event, but soon it is younger than the call.
    if (!checkpoint?.rebuildTo && (!next || ageOf(next) < waitedMs)) return true;
    await sleep(LOOK_EVERY_MS);
  }
  return false;
}
