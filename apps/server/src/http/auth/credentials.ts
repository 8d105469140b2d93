import type { IncomingHttpHeaders } from 'node:http';
import { TOKEN_PROTOCOL_PREFIX } from '@bluffhouse/contracts';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { SESSION_IDLE_DAYS } from './tokens.js';

const COOKIE = 'bluffhouse_session';
export const COOKIE_OPTIONS = { path: '/', httpOnly: true, sameSite: 'lax', secure: 'auto' } as const;

/** A token that the sender chose to send. Other schemes, such as a proxy's Basic, are none of our business. */
export function bearerTokenOf(headers: IncomingHttpHeaders): string | undefined {
  const fromHeader = /^Bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
  if (fromHeader !== undefined) return fromHeader;
  const protocols = headers['sec-websocket-protocol']?.split(',').map((protocol) => protocol.trim());
  return protocols?.find((protocol) => protocol.startsWith(TOKEN_PROTOCOL_PREFIX))?.slice(TOKEN_PROTOCOL_PREFIX.length);
}

/** The token of a request or of a WebSocket's handshake. */
export const tokenOf = (headers: IncomingHttpHeaders): string | undefined =>
  bearerTokenOf(headers) ?? fastifyCookie.parse(headers.cookie ?? '')[COOKIE];

/** The cookie's token, unless a bearer token stands in for it. */
export const cookieTokenOf = (headers: IncomingHttpHeaders): string | undefined =>
  bearerTokenOf(headers) === undefined ? tokenOf(headers) : undefined;

export function setSessionCookie(reply: FastifyReply, token: string): void {
  reply.setCookie(COOKIE, token, { ...COOKIE_OPTIONS, maxAge: SESSION_IDLE_DAYS * 24 * 60 * 60 });
}

/** Keeps a regular visitor's cookie from running out. */
export function renewSessionCookie(reply: FastifyReply): void {
  const token = reply.request.cookies[COOKIE];
  if (token && token === tokenOf(reply.request.headers)) setSessionCookie(reply, token);
}

export function clearSessionCookie(reply: FastifyReply): void {
  reply.clearCookie(COOKIE, COOKIE_OPTIONS);
}
