import {
  againstRules,
  forbidden,
  GUEST_LEFT_BEHIND,
  type Credentials,
  type OidcFinish,
  type Proof,
  type Refusal,
} from '@bluffhouse/contracts';
import type { Player, Transaction } from '@bluffhouse/db';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ClusterBus } from '../../cluster/cluster-bus.js';
import { inTurn, lockPlayer, requireAnotherAdmin } from '../../http/auth/authority.js';
import type { Caller } from '../../http/auth/caller.js';
import { requireFreeOf } from '../../http/auth/in-force.js';
import { Sessions } from '../../http/auth/sessions.js';
import { requireUnbannedDevice } from '../../links/ban-reach.js';
import { Resources } from '../../platform/resources.js';
import { StaffLog } from '../../staff-log/staff-log.js';
import { Texts } from '../../texts/texts.js';
import { describeDevice } from '../device.js';
import { openSession } from '../open-session.js';
import { Proofs } from '../proofs.js';
import { offerCode } from '../second-factor/codes.js';
import { spendAttempt, type Answered } from './attempts.js';
import { linkIdentity, newAccountFor } from './new-account.js';
import type { Person } from './person.js';
import { attemptSpent, Provider } from './provider.js';
import { followClaim } from './roles.js';

export const alreadyLinked = (): Refusal => againstRules('already-linked', 'Your account is linked already.');

async function holderOf(database: Transaction, { issuer, subject }: Person): Promise<string | undefined> {
  return (await database.identity.findUnique({ where: { issuer_subject: { issuer, subject } } }))?.playerId;
}

/** Joins people of the provider to accounts. Each change runs in turn, since it may change a role. */
@Injectable()
export class Identities {
  constructor(
    private readonly resources: Resources,
    private readonly provider: Provider,
    private readonly proofs: Proofs,
    private readonly sessions: Sessions,
    private readonly staffLog: StaffLog,
    private readonly texts: Texts,
    private readonly cluster: ClusterBus,
  ) {}

  /** `caller` is whoever the browser is signed in as so far. */
  async signIn(
    attempt: Answered,
    { code, leaveGuest }: OidcFinish,
    caller: Caller | null,
    request: FastifyRequest,
  ): Promise<Credentials & { isNew: boolean }> {
    const { database } = this.resources;
    const { person } = attempt;
    const guestId = caller && !caller.registered && !caller.isBot ? caller.playerId : null;
    const knownId = await holderOf(database, person);
    if (knownId && guestId && !leaveGuest) {
      throw againstRules(GUEST_LEFT_BEHIND, 'You have an account already. Signing in leaves this guest behind.');
    }
    const spendCode = knownId ? await offerCode(database, knownId, code) : null;
    const credentials = await inTurn(database, async (transaction) => {
      await spendAttempt(transaction, attempt);
      if ((await holderOf(transaction, person)) !== knownId) throw attemptSpent();
      const player = knownId
        ? await lockPlayer(transaction, knownId)
        : await this.signUp(transaction, person, guestId, request);
      await spendCode?.(transaction);
      await followClaim(transaction, this.staffLog, player, person.role);
      return openSession(transaction, player.id, describeDevice(request.headers['user-agent']));
    });
    await this.sessions.dropSurplus(credentials.playerId);
    await this.announce(credentials.playerId);
    return { ...credentials, isNew: !knownId };
  }

  async link(attempt: Answered, { playerId, sessionId }: Caller): Promise<void> {
    const { person } = attempt;
    await inTurn(this.resources.database, async (transaction) => {
      await spendAttempt(transaction, attempt);
      const player = await lockPlayer(transaction, playerId);
      await requireFreeOf(transaction, playerId, 'ban');
      if (await transaction.identity.count({ where: { playerId } })) throw alreadyLinked();
      if (await holderOf(transaction, person)) {
        const detail = `That ${this.provider.settings.name} sign-in belongs to another account here. Sign in with it, and unlink or erase that account first.`;
        throw againstRules('identity-taken', detail);
      }
      await linkIdentity(transaction, playerId, person);
      await followClaim(transaction, this.staffLog, player, person.role, sessionId);
    });
    await this.announce(playerId);
  }

  async unlink(caller: Caller, proof: Proof): Promise<void> {
    const where = { playerId: caller.playerId };
    await this.proofs.allow(caller, proof, async (transaction, player) => {
      const identity = await transaction.identity.findUnique({ where });
      if (!identity) return;
      if (player.passwordHash === null) {
        throw againstRules('password-needed', 'Set a password first, or you could not sign in again.');
      }
      if (identity.ownRole !== null) await requireAnotherAdmin(transaction, player);
      await followClaim(transaction, this.staffLog, player, 'player');
      await transaction.identity.delete({ where });
    });
    await this.announce(caller.playerId);
  }

  private async signUp(
    transaction: Transaction,
    person: Person,
    guestId: string | null,
    request: FastifyRequest,
  ): Promise<Player> {
    const { signUp, name } = this.provider.settings;
    if (!signUp) {
      throw forbidden('not-linked', `No account here is linked to that ${name} sign-in, and sign-up by it is closed.`);
    }
    const guest = guestId ? await lockPlayer(transaction, guestId) : null;
    if (guest?.username) throw attemptSpent();
    if (!guest) await requireUnbannedDevice(transaction, request);
    return newAccountFor(transaction, person, guest);
  }

  private async announce(playerId: string): Promise<void> {
    await this.sessions.forget(playerId);
    await this.texts.announce(playerId);
    await this.cluster.send('standing', playerId);
  }
}
