import type { IncomingHttpHeaders } from 'node:http';
import { forbidden, Refusal, type Scope } from '@bluffhouse/contracts';
import type { Database } from '@bluffhouse/db';
import { bearerTokenOf } from './credentials.js';
import { hashToken, isUseWorthNoting, newToken } from './tokens.js';

const PREFIX = 'bhk_';
/** By its length too, since a session's token may begin with anything. */
const API_KEY = new RegExp(`^${PREFIX}[\\w-]{43}$`);

export const newApiKey = (): string => PREFIX + newToken();

export const apiKeyOf = (headers: IncomingHttpHeaders): string | undefined =>
  API_KEY.exec(bearerTokenOf(headers) ?? '')?.[0];

export const outOfScope = (scope?: Scope): Refusal =>
  forbidden('out-of-scope', scope ? `That needs a key with the scope "${scope}".` : 'No API key can do that.');

/** Resolves with the key's id. It is read for each request, so that every node refuses a revoked key at once. */
export async function admitApiKey({ apiKey }: Database, key: string, scope: Scope | undefined): Promise<string> {
  const where = { keyHash: hashToken(key) };
  const found = await apiKey.findUnique({ where });
  if (!found) throw new Refusal(401, 'key-not-valid', 'That API key is unknown, or has been revoked.');
  if (!scope || !found.scopes.includes(scope)) throw outOfScope(scope);
  if (isUseWorthNoting(found.lastUsedAt)) await apiKey.updateMany({ where, data: { lastUsedAt: new Date() } });
  return found.id;
}
