import { faultsIn } from '@bluffhouse/db';
import { StoreUnavailableError } from '@bluffhouse/event-store';

/** Postgres's SQLSTATE for it. */
const DISK_FULL = '53100';

/** A kind of outage, so whatever waits out an outage waits this out too. */
export class DiskFullError extends StoreUnavailableError {
  readonly code = DISK_FULL;

  constructor(cause?: unknown) {
    super('The disk of the database is full.', { cause });
  }
}

export const isDiskFull = (error: unknown): boolean =>
  faultsIn(error).some(({ code, originalCode }) => code === DISK_FULL || originalCode === DISK_FULL);
