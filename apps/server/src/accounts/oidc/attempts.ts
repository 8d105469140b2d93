import { API_PREFIX, OIDC_RETURN_PATH, type OidcRedirect } from '@bluffhouse/contracts';
import type { OidcAttempt, Transaction } from '@bluffhouse/db';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { COOKIE_OPTIONS } from '../../http/auth/credentials.js';
import { hashToken, newToken } from '../../http/auth/tokens.js';
import { Loop } from '../../platform/loop.js';
import { logFailure } from '../../platform/problems.js';
import { Resources } from '../../platform/resources.js';
import { personSchema, type Person } from './person.js';
import { attemptSpent, Provider } from './provider.js';

const COOKIE = 'bluffhouse_oidc';
/** Time enough to make an account at the provider, and to confirm it by email. */
export const ATTEMPT_MS = 30 * 60_000;

export type Answered = Pick<OidcAttempt, 'state' | 'next' | 'linkPlayerId'> & { readonly person: Person };

/** Call it in the transaction that the attempt leads to, so that it leads to one only. */
export async function spendAttempt({ oidcAttempt }: Transaction, { state }: Answered): Promise<void> {
  if ((await oidcAttempt.deleteMany({ where: { state } })).count === 0) throw attemptSpent();
}

/** Visits to the provider. They are in the database, so that any node can end one. */
@Injectable()
export class Attempts implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly sweeper = new Loop(
    ATTEMPT_MS,
    () => this.resources.database.oidcAttempt.deleteMany({ where: { expiresAt: { lt: new Date(Date.now()) } } }),
    (error) => logFailure(this.resources.logger, 'Old sign-in attempts could not be deleted', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly provider: Provider,
  ) {}

  onApplicationBootstrap(): void {
    this.sweeper.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.sweeper.stop();
  }

  async begin(reply: FastifyReply, purpose: { next: string; linkPlayerId?: string }): Promise<OidcRedirect> {
    const { protocol, host, cookies } = reply.request;
    // A forged Host gains nothing: the provider takes only the addresses that were registered with it.
    const origin = this.resources.settings.publicUrl ?? `${protocol}://${host}`;
    const { url, checks } = await this.provider.begin(origin + OIDC_RETURN_PATH);
    // The cookie is kept, so that an attempt in a second tab does not spoil the first.
    const browser = cookies[COOKIE] || newToken();
    const expiresAt = new Date(Date.now() + ATTEMPT_MS);
    const data = { ...checks, ...purpose, browserHash: hashToken(browser), expiresAt };
    await this.resources.database.oidcAttempt.create({ data });
    reply.setCookie(COOKIE, browser, { ...COOKIE_OPTIONS, path: API_PREFIX, maxAge: ATTEMPT_MS / 1000 });
    return { url };
  }

  /** The provider's answer is kept, since its code works once and the player may yet be asked for something. */
  async answered({ cookies }: FastifyRequest, query: string): Promise<Answered> {
    const { oidcAttempt } = this.resources.database;
    const response = new URLSearchParams(query);
    const state = response.get('state') ?? '';
    const where = { state, browserHash: hashToken(cookies[COOKIE] ?? ''), expiresAt: { gt: new Date(Date.now()) } };
    const attempt = /^[\w-]+$/.test(state) ? await oidcAttempt.findFirst({ where }) : null;
    if (!attempt) throw attemptSpent();
    if (attempt.person) return { ...attempt, person: personSchema.parse(attempt.person) };
    const person = await this.provider.identify(response, attempt);
    await oidcAttempt.updateMany({ where, data: { person } });
    return { ...attempt, person };
  }
}
