import type { Credentials } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { BrowserSessions } from '../http/auth/browser-sessions.js';
import { Sightings } from '../links/sightings.js';

/** What follows every new session, however it was got. */
@Injectable()
export class Arrivals {
  constructor(
    private readonly browser: BrowserSessions,
    private readonly sightings: Sightings,
  ) {}

  async welcome(credentials: Credentials, reply: FastifyReply): Promise<Credentials> {
    await this.browser.handOver(reply, credentials.token);
    await this.sightings.noteSignIn(credentials.playerId, reply);
    return credentials;
  }
}
