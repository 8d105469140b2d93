import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';

/** Whether the hop with this address, counted from the server outwards, is one of the operator's proxies. */
export type ProxyTrust = (address: string, hop: number) => boolean;

/** Reads TRUST_PROXY: `off`, how many proxies stand in a row, or their addresses. Undefined if it is none of these. */
export function parseProxyTrust(setting: string): ProxyTrust | undefined {
  if (setting === 'off') return () => false;
  if (/^\d+$/.test(setting)) return setting.length === 1 ? (_address, hop) => hop < Number(setting) : undefined;
  try {
    return proxyAddr.compile(setting.split(',').map((entry) => entry.trim()));
  } catch {
    return undefined;
  }
}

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
