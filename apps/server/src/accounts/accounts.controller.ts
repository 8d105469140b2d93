import {
  API_PREFIX,
  credentialsSchema,
  guestRequestSchema,
  newAccountRequestSchema,
  passwordChangeSchema,
  profileSchema,
  renameRequestSchema,
  signUpRequestSchema,
  upgradeRequestSchema,
  type Credentials,
  type GuestRequest,
  type NewAccountRequest,
  type PasswordChange,
  type Profile,
  type RenameRequest,
  type SignUpRequest,
  type UpgradeRequest,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Patch, Post, Put, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { guestsClosed, requirePerson, signUpClosed } from '../http/auth/access.js';
import { From, type Caller } from '../http/auth/caller.js';
import { renewSessionCookie } from '../http/auth/credentials.js';
import { newSession } from '../http/auth/tokens.js';
import { Route } from '../http/route.js';
import { requireUnbannedDevice } from '../links/ban-reach.js';
import { Sightings } from '../links/sightings.js';
import { Resources } from '../platform/resources.js';
import { Arrivals } from './arrivals.js';
import { ChangePassword } from './change-password.js';
import { CreateAccount } from './create-account.js';
import { CreateGuest } from './create-guest.js';
import { Device } from './device.js';
import { GetProfile } from './get-profile.js';
import { Rename } from './rename.js';
import { UpgradeGuest } from './upgrade-guest.js';

@ApiTags('Accounts')
@Controller(API_PREFIX)
export class AccountsController {
  constructor(
    private readonly resources: Resources,
    private readonly arrivals: Arrivals,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly sightings: Sightings,
  ) {}

  @Post('guests')
  @Route({ access: 'anyone', limit: 'guest', summary: 'Become a guest', answer: credentialsSchema, creates: true })
  async createGuest(
    @Body({ schema: guestRequestSchema }) { name }: GuestRequest,
    @Device() device: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Credentials> {
    if (!this.resources.settings.guests) throw guestsClosed();
    await requireUnbannedDevice(this.resources.database, reply.request);
    return this.arrivals.welcome(await this.commands.execute(new CreateGuest(name, device)), reply);
  }

  @Post('accounts')
  @Route({
    access: 'anyone',
    limit: 'account',
    queue: 'password',
    summary: 'Sign up as a new player',
    answer: credentialsSchema,
    creates: true,
  })
  async signUp(
    @Body({ schema: signUpRequestSchema }) body: SignUpRequest,
    @Device() device: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Credentials> {
    if (!this.resources.settings.signUp) throw signUpClosed();
    await requireUnbannedDevice(this.resources.database, reply.request);
    const session = newSession(device);
    const { playerId } = await this.commands.execute(new CreateAccount(body, { session }));
    return this.arrivals.welcome({ playerId, token: session.token }, reply);
  }

  @Post('me/account')
  @Route({
    access: 'session',
    limit: 'account',
    queue: 'password',
    summary: 'Turn a guest into an account, with the same id',
    answer: profileSchema,
  })
  upgrade(@From() caller: Caller, @Body({ schema: upgradeRequestSchema }) body: UpgradeRequest): Promise<Profile> {
    requirePerson(caller);
    if (!this.resources.settings.signUp) throw signUpClosed();
    return this.commands.execute(new UpgradeGuest(caller.playerId, body));
  }

  @Post('admin/accounts')
  @Route({ access: 'admin', summary: 'Make an account for someone', answer: profileSchema, creates: true })
  createAccount(
    @From() caller: Caller,
    @Body({ schema: newAccountRequestSchema }) body: NewAccountRequest,
  ): Promise<Profile> {
    return this.commands.execute(new CreateAccount(body, { staffId: caller.playerId }));
  }

  @Get('me')
  @Route({ access: 'session', summary: 'Who the caller is', answer: profileSchema })
  async me(@From() { playerId }: Caller, @Res({ passthrough: true }) reply: FastifyReply): Promise<Profile> {
    renewSessionCookie(reply);
    await this.sightings.noteVisit(playerId, reply);
    return this.queries.execute(new GetProfile(playerId));
  }

  @Patch('me')
  @Route({ access: 'player', limit: 'name', summary: 'Change the name that others see', answer: profileSchema })
  rename(@From() caller: Caller, @Body({ schema: renameRequestSchema }) { name }: RenameRequest): Promise<Profile> {
    return this.commands.execute(new Rename(caller.playerId, name));
  }

  @Put('me/password')
  @Route({ access: 'account', limit: 'password', summary: 'Change the password, and end every other session' })
  changePassword(@From() caller: Caller, @Body({ schema: passwordChangeSchema }) body: PasswordChange): Promise<void> {
    return this.commands.execute(new ChangePassword(caller, body));
  }
}
