import type { IncomingMessage } from 'node:http';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Resources } from '../../platform/resources.js';
import { cookieTokenOf, setSessionCookie } from './credentials.js';
import { namedPlayerOf, requireNamed } from './named-player.js';
import { Sessions } from './sessions.js';
import { hashToken, idleCutOff } from './tokens.js';

/** A browser holds one session, in its cookie. */
@Injectable()
export class BrowserSessions {
  constructor(
    private readonly resources: Resources,
    private readonly sessions: Sessions,
  ) {}

  /** For routes that need no session: a page must not sign in over a player of whom it knows nothing. */
  async requireHolderNamed(request: IncomingMessage): Promise<void> {
    const named = namedPlayerOf(request);
    const held = named === undefined ? null : await this.heldBy(request);
    if (held) requireNamed(held.playerId, named);
  }

  /** Puts a new session in the cookie, and ends the one that it replaces, with the sockets of other tabs. */
  async handOver(reply: FastifyReply, token: string): Promise<void> {
    const { raw } = reply.request;
    // Only a browser sends Origin. A program with a cookie jar may go on using every token that it was given.
    const earlier = raw.headers.origin === undefined ? null : await this.heldBy(raw);
    if (earlier) await this.sessions.revoke(earlier.playerId, { id: earlier.id });
    setSessionCookie(reply, token);
  }

  private async heldBy({ headers }: IncomingMessage): Promise<{ id: string; playerId: string } | null> {
    const token = cookieTokenOf(headers);
    if (!token) return null;
    const where = { tokenHash: hashToken(token), lastUsedAt: { gte: idleCutOff() } };
    return this.resources.database.session.findFirst({ where, select: { id: true, playerId: true } });
  }
}
