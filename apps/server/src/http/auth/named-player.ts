import type { IncomingMessage } from 'node:http';
import { PLAYER_HEADER, PLAYER_PARAMETER, Refusal, WRONG_PLAYER } from '@bluffhouse/contracts';

/** The player for whom a request says that it is made. A link and a browser's WebSocket can say so only in the URL. */
export function namedPlayerOf({ headers, url = '' }: IncomingMessage): string | undefined {
  const inUrl = url.includes('?') ? new URLSearchParams(url.slice(url.indexOf('?'))).get(PLAYER_PARAMETER) : null;
  return (headers[PLAYER_HEADER] ?? inUrl)?.toString().toLowerCase();
}

/** A browser's tabs share one cookie, so it may have passed to someone else since a page was drawn. */
export function requireNamed(playerId: string, named: string | undefined): void {
  if (named === undefined || named === playerId) return;
  throw new Refusal(409, WRONG_PLAYER, 'Someone else has signed in on this browser since, so nothing was done.');
}
