import {
  API_PREFIX,
  forbidden,
  oidcFinishSchema,
  oidcRedirectSchema,
  oidcResultSchema,
  oidcStartSchema,
  proofSchema,
  type OidcFinish,
  type OidcRedirect,
  type OidcResult,
  type OidcStart,
  type Proof,
} from '@bluffhouse/contracts';
import { Body, Controller, Post, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { From, type Caller } from '../../http/auth/caller.js';
import { Sessions } from '../../http/auth/sessions.js';
import { Route } from '../../http/route.js';
import { Arrivals } from '../arrivals.js';
import { Proofs } from '../proofs.js';
import { Attempts } from './attempts.js';
import { alreadyLinked, Identities } from './identities.js';

@ApiTags('Sign-in')
@Controller(API_PREFIX)
export class OidcController {
  constructor(
    private readonly attempts: Attempts,
    private readonly identities: Identities,
    private readonly arrivals: Arrivals,
    private readonly proofs: Proofs,
    private readonly sessions: Sessions,
  ) {}

  @Post('oidc/start')
  @Route({
    access: 'anyone',
    limit: 'oidc',
    summary: 'Begin to sign in through the OpenID Connect provider',
    answer: oidcRedirectSchema,
  })
  start(
    @Body({ schema: oidcStartSchema }) { next = '/' }: OidcStart,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OidcRedirect> {
    return this.attempts.begin(reply, { next });
  }

  @Post('me/identity')
  @Route({
    access: 'account',
    limit: 'proof',
    summary: "Begin to link the caller's account to the provider",
    answer: oidcRedirectSchema,
  })
  async startLink(
    @From() caller: Caller,
    @Body({ schema: proofSchema }) proof: Proof,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OidcRedirect> {
    const { playerId } = caller;
    await this.proofs.allow(caller, proof, async ({ identity }) => {
      if (await identity.count({ where: { playerId } })) throw alreadyLinked();
    });
    return this.attempts.begin(reply, { next: '/account/', linkPlayerId: playerId });
  }

  @Post('oidc/finish')
  @Route({
    access: 'anyone',
    limit: 'oidc',
    summary: 'End a sign-in or a link, in the browser that began it',
    answer: oidcResultSchema,
  })
  async finish(
    @Body({ schema: oidcFinishSchema }) body: OidcFinish,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<OidcResult> {
    const { request } = reply;
    const attempt = await this.attempts.answered(request, body.response);
    const caller = await this.sessions.callerIfAny(request.raw);
    const { next, linkPlayerId } = attempt;
    if (linkPlayerId === null) {
      const { isNew, ...credentials } = await this.identities.signIn(attempt, body, caller, request);
      await this.arrivals.welcome(credentials, reply);
      return { outcome: isNew ? 'signed-up' : 'signed-in', ...credentials, next };
    }
    if (caller?.playerId !== linkPlayerId) {
      throw forbidden('link-abandoned', 'This browser is no longer signed in to the account that was to be linked.');
    }
    await this.identities.link(attempt, caller);
    return { outcome: 'linked', playerId: linkPlayerId, token: null, next };
  }

  @Post('me/identity/removal')
  @Route({ access: 'account', limit: 'proof', summary: 'Unlink the provider, and give up any role that it gave' })
  unlink(@From() caller: Caller, @Body({ schema: proofSchema }) proof: Proof): Promise<void> {
    return this.identities.unlink(caller, proof);
  }
}
