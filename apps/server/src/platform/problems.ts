import { STATUS_CODES } from 'node:http';
import { Refusal, type Problem } from '@bluffhouse/contracts';
import { isDatabaseAway } from '@bluffhouse/db';
import { StoreUnavailableError } from '@bluffhouse/event-store';
import type { Logger } from 'pino';

export const PROBLEM_TYPE = 'application/problem+json; charset=utf-8';

export const isOutage = (error: unknown): boolean => error instanceof StoreUnavailableError || isDatabaseAway(error);

export function problemOf({ status, code, message, retryAfterSeconds }: Refusal): Problem {
  const problem = { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail: message };
  return retryAfterSeconds === undefined ? problem : { ...problem, retryAfterSeconds };
}

export const tooLarge = (what: string, limitBytes: number): Refusal =>
  new Refusal(413, 'too-large', `The ${what} is too large. The limit is ${limitBytes / 1024} KiB.`);

export const storeUnavailable = (): Refusal =>
  new Refusal(503, 'store-unavailable', 'The server cannot reach its storage. Please send that again in a moment.', 1);

/** What the sender is told of any error. Only a `Refusal` speaks for itself; the rest go to the log. */
export function toProblem(error: unknown, logger: Logger): Problem {
  if (error instanceof Refusal) return problemOf(error);
  logFailure(logger, 'A request failed', error);
  if (isOutage(error)) return problemOf(storeUnavailable());
  return problemOf(new Refusal(500, 'internal-error', 'Something went wrong on the server.'));
}

/** An outage is reported once, by `Availability`, instead of by everything that it breaks. */
export function logFailure(logger: Logger, message: string, err: unknown, details: object = {}): void {
  logger[isOutage(err) ? 'debug' : 'error']({ ...details, err }, message);
}
