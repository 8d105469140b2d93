import { poll } from '@bluffhouse/test-support';

/** Far longer than anything should take, so that running out of it means "never" even on a busy machine. */
export const PATIENCE_MS = 90_000;

/** Whether `check` came true in time. */
export const comesTrue = async (check: () => boolean | Promise<boolean>, patienceMs = PATIENCE_MS): Promise<boolean> =>
  (await poll(check, { patienceMs, everyMs: 50 })) ?? false;
