import type { IncomingHttpHeaders } from 'node:http';
import { TOKEN_PROTOCOL_PREFIX } from '@bluffhouse/contracts';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';

const COOKIE = 'bluffhouse_session';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;

/** The token of a request or of a WebSocket's handshake. */
export function tokenOf(headers: IncomingHttpHeaders): string | undefined {
  if (headers.authorization) return /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
  const protocols = headers['sec-websocket-protocol']?.split(',').map((protocol) => protocol.trim());
  const fromProtocol = protocols?.find((protocol) => protocol.startsWith(TOKEN_PROTOCOL_PREFIX));
  if (fromProtocol) return fromProtocol.slice(TOKEN_PROTOCOL_PREFIX.length);
  return fastifyCookie.parse(headers.cookie ?? '')[COOKIE];
}

export function setSessionCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE, token, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: 'auto',
    maxAge: COOKIE_SECONDS,
  });
}
