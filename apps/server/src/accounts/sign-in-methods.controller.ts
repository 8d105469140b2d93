import {
  API_PREFIX,
  credentialsSchema,
  firstPasswordSchema,
  proofSchema,
  recoveryCodesSchema,
  recoveryRequestSchema,
  signInMethodsSchema,
  totpConfirmationSchema,
  totpSetupSchema,
  type Credentials,
  type FirstPassword,
  type Proof,
  type RecoveryCodes,
  type RecoveryRequest,
  type SignInMethods,
  type TotpConfirmation,
  type TotpSetup,
} from '@bluffhouse/contracts';
import { Body, Controller, Get, Post, Put, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { From, type Caller } from '../http/auth/caller.js';
import { Route } from '../http/route.js';
import { Arrivals } from './arrivals.js';
import { Device } from './device.js';
import { SetFirstPassword } from './first-password.js';
import { GetSignInMethods } from './get-sign-in-methods.js';
import { Proofs } from './proofs.js';
import { Recover } from './second-factor/recover.js';
import { replaceRecoveryCodes } from './second-factor/recovery-codes.js';
import { Totp } from './second-factor/totp.js';

@ApiTags('Sign-in')
@Controller(API_PREFIX)
export class SignInMethodsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly arrivals: Arrivals,
    private readonly proofs: Proofs,
    private readonly totp: Totp,
  ) {}

  @Get('me/sign-in')
  @Route({ access: 'account', summary: "The ways into the caller's account", answer: signInMethodsSchema })
  methods(@From() { playerId }: Caller): Promise<SignInMethods> {
    return this.queries.execute(new GetSignInMethods(playerId));
  }

  @Post('me/password')
  @Route({ access: 'account', limit: 'proof', summary: 'Give a password to an account that has none' })
  setFirstPassword(@From() caller: Caller, @Body({ schema: firstPasswordSchema }) body: FirstPassword): Promise<void> {
    return this.commands.execute(new SetFirstPassword(caller, body));
  }

  @Post('me/totp')
  @Route({
    access: 'account',
    limit: 'proof',
    summary: 'Begin to set up an authenticator app',
    answer: totpSetupSchema,
  })
  beginTotp(@From() caller: Caller, @Body({ schema: proofSchema }) proof: Proof): Promise<TotpSetup> {
    return this.totp.begin(caller, proof);
  }

  @Put('me/totp')
  @Route({
    access: 'account',
    limit: 'proof',
    summary: 'Confirm the new app, end every other session, and get new recovery codes',
    answer: recoveryCodesSchema,
  })
  confirmTotp(
    @From() caller: Caller,
    @Body({ schema: totpConfirmationSchema }) { code }: TotpConfirmation,
  ): Promise<RecoveryCodes> {
    return this.totp.confirm(caller, code);
  }

  @Post('me/totp/removal')
  @Route({ access: 'account', limit: 'proof', summary: 'Turn the second factor off' })
  removeTotp(@From() caller: Caller, @Body({ schema: proofSchema }) proof: Proof): Promise<void> {
    return this.totp.remove(caller, proof);
  }

  @Post('me/recovery-codes')
  @Route({
    access: 'account',
    limit: 'proof',
    summary: 'Get new recovery codes, in place of any others',
    answer: recoveryCodesSchema,
    creates: true,
  })
  async newRecoveryCodes(@From() caller: Caller, @Body({ schema: proofSchema }) proof: Proof): Promise<RecoveryCodes> {
    const codes = await this.proofs.allow(caller, proof, (transaction, { id }) =>
      replaceRecoveryCodes(transaction, id),
    );
    return { codes };
  }

  @Post('recoveries')
  @Route({
    access: 'anyone',
    limit: 'reset',
    queue: 'password',
    summary: 'Set a password with a recovery code, end every session, and sign in',
    answer: credentialsSchema,
    creates: true,
  })
  async recover(
    @Body({ schema: recoveryRequestSchema }) body: RecoveryRequest,
    @Device() device: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Credentials> {
    return this.arrivals.welcome(await this.commands.execute(new Recover(body, device)), reply);
  }
}
