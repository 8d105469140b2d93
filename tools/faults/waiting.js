import { setTimeout as sleep } from 'node:timers/promises';

/** Far longer than anything should take, so that running out of it means "never" even on a busy machine. */
export const PATIENCE_MS = 90_000;

/** Whether `check` came true in time. */
export async function comesTrue(check, patienceMs = PATIENCE_MS) {
  for (const end = performance.now() + patienceMs; performance.now() < end; await sleep(50)) {
    if (await check()) return true;
  }
  return false;
}

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: Math.round(performance.now() - start) };
}
