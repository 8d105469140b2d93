import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 50_000;

export interface Polling {
  readonly patienceMs?: number;
  readonly everyMs?: number;
}

/** The first truthy value that `check` gives, or undefined if it gives none in time. */
export async function poll<T>(
  check: () => T | Promise<T>,
  { patienceMs = PATIENCE_MS, everyMs = 25 }: Polling = {},
): Promise<NonNullable<T> | undefined> {
  for (const end = performance.now() + patienceMs; performance.now() < end; await sleep(everyMs)) {
    const result = await check();
    if (result) return result;
  }
  return undefined;
}

/** Waits until `check` gives something truthy, and returns it. */
export async function until<T>(
  what: string,
  check: () => T | Promise<T>,
  patienceMs = PATIENCE_MS,
): Promise<NonNullable<T>> {
  const result = await poll(check, { patienceMs });
  if (result) return result;
  throw new Error(`Gave up waiting for ${what}.`);
}
