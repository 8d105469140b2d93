import {
  API_PREFIX,
  credentialsSchema,
  guestRequestSchema,
  profileSchema,
  type Credentials,
  type GuestRequest,
  type Profile,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Route } from '../http/route.js';
import { From, type Caller } from './caller.js';
import { CreateGuest } from './create-guest.js';
import { setSessionCookie } from './credentials.js';
import { GetProfile } from './get-profile.js';

@ApiTags('Accounts')
@Controller(API_PREFIX)
export class AccountsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post('guests')
  @Route({ access: 'anyone', summary: 'Become a guest', answer: credentialsSchema, creates: true })
  async createGuest(
    @Body({ schema: guestRequestSchema }) { name }: GuestRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Credentials> {
    const credentials = await this.commands.execute(new CreateGuest(name));
    setSessionCookie(reply, credentials.token);
    return credentials;
  }

  @Get('me')
  @Route({ access: 'player', summary: 'Who the caller is', answer: profileSchema })
  me(@From() { playerId }: Caller): Promise<Profile> {
    return this.queries.execute(new GetProfile(playerId));
  }
}
