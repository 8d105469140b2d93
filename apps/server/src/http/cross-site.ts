import type { IncomingMessage } from 'node:http';
import { forbidden } from '@bluffhouse/contracts';
import type { Settings } from '../platform/settings.js';
import { bearerTokenOf } from './auth/credentials.js';
import { forwarded } from './proxy.js';

function isOwnOrigin(origin: string, request: IncomingMessage, { trustProxy }: Settings): boolean {
  if (!URL.canParse(origin)) return false;
  const { protocol } = new URL(origin);
  if (protocol !== 'https:' && forwarded(request, 'proto', trustProxy) === 'https') return false;
  const own = `${protocol}//${forwarded(request, 'host', trustProxy) ?? request.headers.host}`;
  return URL.canParse(own) && new URL(own).origin === origin;
}

function isFromAnotherSite(request: IncomingMessage, settings: Settings): boolean {
  const { origin, 'sec-fetch-site': site } = request.headers;
  if (origin !== undefined && origin === settings.publicUrl) return false;
  if (site) return site !== 'same-origin' && site !== 'none';
  // Over plain HTTP, and on most WebSockets, a browser sends only Origin. A program sends neither.
  return origin !== undefined && !isOwnOrigin(origin, request, settings);
}

/**
 * Keeps another site's page from using a visitor's cookie, or from replacing it by signing in. Nest has such a check,
 * but it never sees a WebSocket's handshake, and it does not know of proxies.
 */
export function refuseCrossSite(request: IncomingMessage, settings: Settings): void {
  // With a bearer token the cookie is ignored, and no browser adds a token by itself.
  if (bearerTokenOf(request.headers) !== undefined || !isFromAnotherSite(request, settings)) return;
  throw forbidden(
    'cross-site-request',
    'That request came from another site. If this site is behind a proxy, its operator must set PUBLIC_URL.',
  );
}
