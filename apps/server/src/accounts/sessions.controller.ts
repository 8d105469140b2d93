import {
  API_PREFIX,
  credentialsSchema,
  idSchema,
  sessionListSchema,
  signInRequestSchema,
  type Credentials,
  type SessionList,
  type SignInRequest,
} from '@bluffhouse/contracts';
import { Body, Controller, Delete, Get, Param, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { From, type Caller } from '../http/auth/caller.js';
import { clearSessionCookie } from '../http/auth/credentials.js';
import { Sessions } from '../http/auth/sessions.js';
import { Route } from '../http/route.js';
import { SentBy, type Sender } from '../limits/sender.js';
import { Arrivals } from './arrivals.js';
import { Device } from './device.js';
import { ListSessions } from './list-sessions.js';
import { SignIn } from './sign-in.js';

@ApiTags('Sessions')
@Controller(API_PREFIX)
export class SessionsController {
  constructor(
    private readonly arrivals: Arrivals,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly sessions: Sessions,
  ) {}

  @Post('sessions')
  @Route({
    access: 'anyone',
    limit: 'sign-in',
    queue: 'password',
    summary: 'Sign in',
    answer: credentialsSchema,
    creates: true,
  })
  async signIn(
    @Body({ schema: signInRequestSchema }) body: SignInRequest,
    @SentBy() sender: Sender,
    @Device() device: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Credentials> {
    return this.arrivals.welcome(await this.commands.execute(new SignIn(body, sender, device)), reply);
  }

  @Delete('sessions/current')
  @Route({ access: 'session', summary: 'Sign out' })
  async signOut(@From() caller: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    await this.sessions.revoke(caller.playerId, { id: caller.sessionId });
    clearSessionCookie(reply);
  }

  @Get('me/sessions')
  @Route({ access: 'session', summary: "The caller's sessions, this one first", answer: sessionListSchema })
  list(@From() caller: Caller): Promise<SessionList> {
    return this.queries.execute(new ListSessions(caller));
  }

  @Delete('me/sessions')
  @Route({ access: 'session', limit: 'sign-out', summary: 'End every other session' })
  revokeOthers(@From() { playerId, sessionId }: Caller): Promise<void> {
    return this.sessions.revoke(playerId, { id: { not: sessionId } });
  }

  @Delete('me/sessions/:id')
  @Route({ access: 'session', limit: 'sign-out', summary: "End one of the caller's sessions, if it has not ended" })
  revoke(@From() { playerId }: Caller, @Param('id', { schema: idSchema }) id: string): Promise<void> {
    return this.sessions.revoke(playerId, { id });
  }
}
