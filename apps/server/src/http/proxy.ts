import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import type { ProxyTrust } from '../platform/proxy-trust.js';

// These read Node's own request, since a WebSocket's handshake never reaches Fastify.

export const addressOf = (request: IncomingMessage, trust: ProxyTrust): string => proxyAddr(request, trust) ?? '';

const isFromProxy = (request: IncomingMessage, trust: ProxyTrust): boolean =>
  trust(request.socket.remoteAddress ?? '', 0);

/** What the nearest proxy says of the client's request, if that proxy is trusted. */
export function forwarded(request: IncomingMessage, what: 'host' | 'proto', trust: ProxyTrust): string | undefined {
  const header = request.headers[`x-forwarded-${what}`];
  if (typeof header !== 'string' || !isFromProxy(request, trust)) return undefined;
  return header.split(',').at(-1)?.trim().toLowerCase();
}

/** The id that a trusted proxy gave the request, so that both logs can be searched for it, or else a new one. */
export function requestIdOf(request: IncomingMessage, trust: ProxyTrust): string {
  const given = request.headers['x-request-id'];
  return typeof given === 'string' && /^[\w.-]{8,128}$/.test(given) && isFromProxy(request, trust)
    ? given
    : randomUUID();
}
