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

interface Fault {
  code?: unknown;
  originalCode?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Looks through the wrappers that Prisma and the event store put around what Postgres said. */
export function isDiskFull(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, originalCode, cause, meta } = error as Fault;
  return code === DISK_FULL || originalCode === DISK_FULL || isDiskFull(cause) || isDiskFull(meta?.driverAdapterError);
}
