import { randomBytes } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { bearerTokenOf, COOKIE_OPTIONS } from '../http/auth/credentials.js';

const COOKIE = 'bluffhouse_device';
/** The longest that browsers keep a cookie. */
const MAX_AGE_SECONDS = 400 * 24 * 60 * 60;

/** The random name by which a browser is known, whoever is signed in there. It grants nothing. */
export function deviceIdOf({ cookies }: FastifyRequest): string | undefined {
  const id = cookies[COOKIE];
  return id && /^[\w-]{22}$/.test(id) ? id : undefined;
}

/** Sets or renews the cookie. A program that brings its own token is sent none. */
export function keepDeviceId(reply: FastifyReply): string | undefined {
  const brought = deviceIdOf(reply.request);
  if (bearerTokenOf(reply.request.headers) !== undefined) return brought;
  const id = brought ?? randomBytes(16).toString('base64url');
  reply.setCookie(COOKIE, id, { ...COOKIE_OPTIONS, maxAge: MAX_AGE_SECONDS });
  return id;
}
