import { randomUUID } from 'node:crypto';
import { STATUS_CODES } from 'node:http';
import { Refusal, type Problem } from '@bluffhouse/contracts';
import { isDatabaseAway } from '@bluffhouse/db';
import { StoreUnavailableError } from '@bluffhouse/event-store';
import type { Logger } from 'pino';
import { isDiskFull } from './disk-full.js';

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

export const isOutage = (error: unknown): boolean => error instanceof StoreUnavailableError || isDatabaseAway(error);

export function problemOf({ status, code, message, errors, retryAfterSeconds }: Refusal): Problem {
  const problem = { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail: message };
  return { ...problem, ...(errors && { errors }), ...(retryAfterSeconds !== undefined && { retryAfterSeconds }) };
}

export const tooLarge = (what: string, limitBytes: number): Refusal =>
  new Refusal(413, 'too-large', `The ${what} is too large. The limit is ${limitBytes / 1024} KiB.`);

export const storeUnavailable = (): Refusal =>
  new Refusal(503, 'store-unavailable', 'The server cannot reach its storage. Please send that again in a moment.', 1);

export const shuttingDown = (): Refusal =>
  new Refusal(503, 'shutting-down', 'This server is stopping. Please send that again in a moment.', 1);

export const storageFull = (): Refusal =>
  new Refusal(
    503,
    'storage-full',
    "The server's disk is full, so nothing new can be saved. Your game is safe, and goes on once there is room.",
    5,
  );

/** What the log says of a request or a WebSocket message that failed. Ids and fixed words only. */
export interface FailureContext {
  /** Without one, as on a WebSocket, the failure is given its own. */
  readonly requestId?: string;
  readonly route?: string;
  readonly playerId?: string;
  readonly gameId?: string;
}

/** What the sender is told of any error. Only a `Refusal` speaks for itself; the rest go to the log. */
export function toProblem(error: unknown, logger: Logger, context: FailureContext = {}): Problem {
  if (error instanceof Refusal) return problemOf(error);
  const { requestId = randomUUID() } = context;
  logFailure(logger, 'A request failed', error, { ...context, requestId });
  if (isOutage(error)) return problemOf(isDiskFull(error) ? storageFull() : storeUnavailable());
  const detail = `Something went wrong on the server. If you report it, quote ${requestId}.`;
  return { ...problemOf(new Refusal(500, 'internal-error', detail)), requestId };
}

/** An outage is reported once, by `StorageHealth`, instead of by everything that it breaks. */
export function logFailure(logger: Logger, message: string, err: unknown, details: object = {}): void {
  logger[isOutage(err) ? 'debug' : 'error']({ ...details, err }, message);
}
