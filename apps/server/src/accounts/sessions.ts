import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Resources } from '../platform/resources.js';
import type { Caller } from './caller.js';
import { tokenOf } from './credentials.js';

const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

export function newSession(): { token: string; row: { id: string; tokenHash: string } } {
  const token = randomBytes(32).toString('base64url');
  return { token, row: { id: randomUUID(), tokenHash: hashOf(token) } };
}

@Injectable()
export class Sessions {
  private readonly callers = new LRUCache<string, Caller>({ max: 20_000, ttl: 30_000 });

  constructor(private readonly resources: Resources) {}

  /** Who sent a request or opened a socket; throws a 401 if nobody known did. */
  async authenticate(headers: IncomingHttpHeaders): Promise<Caller> {
    const token = tokenOf(headers);
    if (!token) throw new Refusal(401, 'not-signed-in', 'Sign in or become a guest first.');
    const tokenHash = hashOf(token);
    const known = this.callers.get(tokenHash);
    if (known) return known;
    const session = await this.resources.database.session.findUnique({ where: { tokenHash } });
    if (!session) throw new Refusal(401, 'session-ended', 'That sign-in is no longer valid.');
    const caller: Caller = { playerId: session.playerId, sessionId: session.id, role: 'player' };
    this.callers.set(tokenHash, caller);
    return caller;
  }
}
